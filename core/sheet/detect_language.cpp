#include "detect_language.hpp"

#include <algorithm>
#include <cctype>

namespace chesslens {

namespace {

constexpr double misread_letter_share = 0.03;
constexpr float cost_per_rank = 0.3;  // in the table of languages, which has the commonest first
constexpr float plausible_cost = 15;
constexpr size_t max_plausible = 4;
constexpr float rival_cost = 8;
constexpr size_t max_rivals = 2;
constexpr int trial_width = 12;
// The search sees the letters too, but only as far as it can follow the game.
constexpr float weight_of_letters = 0.5;

// What the capitals on the sheet have against a language, whatever the moves are.
float letter_cost(const Copy& copy, const Language& language) {
  std::vector<int> foreign;
  for (const char sign : cell_signs) {
    if (std::isupper(sign) && sign != 'O' && language.letters.find(sign, 1) == std::string_view::npos)
      foreign.push_back(sign_index(sign));
  }
  const bool lacks_o = language.letters.find('O') == std::string_view::npos;
  double cost = 0;
  for (const CellScores& cell : copy) {
    // Elsewhere it is a part of castling or of a result.
    const std::string text = cell.best_text();
    const bool is_o_a_piece = text.starts_with('O') && text.find_first_of("abcdefgh") != std::string::npos;
    double most = 0;
    for (int frame = 0; frame < cell_frames; ++frame) {
      double share = 0;
      for (const int sign : foreign) share += cell.probability(frame, sign);
      if (lacks_o && is_o_a_piece) share += cell.probability(frame, sign_index('O'));
      most = std::max(most, share);
    }
    cost -= std::log(std::max(1 - most, 0.0) + misread_letter_share);
  }
  return static_cast<float>(cost) +
         cost_per_rank * static_cast<float>(&language_named(language.code) - languages.data());
}

template <typename Cost>
std::vector<Language> best_by(const std::vector<Language>& candidates, Cost cost, float margin, size_t most) {
  std::vector<std::pair<float, Language>> ranked;
  ranked.reserve(candidates.size());
  for (const Language& language : candidates) ranked.emplace_back(cost(language), language);
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
  std::vector<Language> best;
  for (const auto& [cost, language] : ranked) {
    if (best.size() < most && cost <= ranked[0].first + margin) best.push_back(language);
  }
  return best;
}

}  // namespace

std::vector<Language> plausible_languages(const Copy& copy) {
  std::vector<Language> distinct;
  for (const Language& language : languages) {
    const auto is_alike = [&](const Language& other) { return other.letters.substr(1) == language.letters.substr(1); };
    if (std::ranges::none_of(distinct, is_alike)) distinct.push_back(language);
  }
  return best_by(
      distinct, [&](const Language& language) { return letter_cost(copy, language); }, plausible_cost, max_plausible);
}

std::vector<Language> rank_languages(const Copy& copy, std::vector<Language> candidates, const MovePrior& prior,
                                     const Given& given) {
  if (candidates.size() < 2) return candidates;
  const auto game_cost = [&](const Language& language) {
    const Copy none;
    Evidence evidence(copy, none, {language, language}, {});
    return search_games(evidence, prior, given, trial_width, {}).best_cost +
           weight_of_letters * letter_cost(copy, language);
  };
  return best_by(candidates, game_cost, rival_cost, max_rivals);
}

}  // namespace chesslens
