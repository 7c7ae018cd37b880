#include "evidence.hpp"

#include <algorithm>

#include "core/chess/spelling.hpp"

namespace chesslens {

namespace {

// A move was played, and its cell left empty, ticked or crossed out.
constexpr float unwritten_cost = 4;
constexpr float stray_mark_cost = 3;
constexpr float stray_move_cost = 12;
// Each move that a game leaves unexplained is one of some hundreds. A game that fits its cells worse than that is made
// up.
constexpr float unexplained_cost = 7;
constexpr float lost_cost = 5;
// A table's headings may be taken for its first row. Passing them over has to cost less than making up two moves.
constexpr float heading_cost = unexplained_cost;

}  // namespace

Evidence::Evidence(const Copy& own, const Copy& other, std::array<Language, 2> languages, DecoderParts parts)
    : lexicons_{Lexicon(languages[0]), Lexicon(languages[1])} {
  for (const CellPair& pair : align_copies(own, other)) {
    std::vector<ScoredCell>& slot = slots_.emplace_back();
    for (int copy = 0; copy < 2; ++copy) {
      if (pair[copy] == no_cell) continue;
      const CellScores& scores = (copy == 0 ? own : other)[pair[copy]];
      slot.push_back({{copy, pair[copy]}, &scores, CellScorer(scores, lexicons_[copy], parts)});
    }
  }
  stop_cost_.resize(slots_.size() + 1);
  float later = 0;
  for (int slot = size() - 1; slot >= 0; --slot) {
    stop_cost_[slot] = later;
    for (const ScoredCell& cell : slots_[slot]) {
      stop_cost_[slot] += std::min(cell.scorer.no_move_cost(), unexplained_cost + lost_cost);
      later += std::min(cell.scorer.no_move_cost(), unexplained_cost);
    }
  }
}

bool Evidence::is_column_of(int slot, Colour colour) const {
  return std::ranges::any_of(slots_[slot],
                             [&](const ScoredCell& cell) { return cell.place.index % 2 == static_cast<int>(colour); });
}

float Evidence::move_cost(int slot, const MoveFacts& facts) {
  float total = 0;
  for (ScoredCell& cell : slots_[slot])
    total += std::min(cell.scorer.written_cost(facts), cell.scorer.no_move_cost() + unwritten_cost);
  return total;
}

float Evidence::stray_cost(int slot) const {
  float total = 0;
  for (const ScoredCell& cell : slots_[slot])
    total +=
        std::min(cell.scorer.no_move_cost() + stray_mark_cost, cell.place.index < 2 ? heading_cost : stray_move_cost);
  return total;
}

std::optional<CellPlace> Evidence::cell_read(int slot, const MoveFacts& facts) {
  for (ScoredCell& cell : slots_[slot]) {
    const bool holds_move = cell.scorer.no_move_cost() > 0.5F;
    if (holds_move || cell.scorer.written_cost(facts) < cell.scorer.no_move_cost() + unwritten_cost) return cell.place;
  }
  return std::nullopt;
}

float Evidence::written_cost(int slot, const MoveFacts& facts) {
  float least = INFINITY;
  for (ScoredCell& cell : slots_[slot]) least = std::min(least, cell.scorer.written_cost(facts));
  return least;
}

std::string Evidence::text(int slot) const {
  for (const ScoredCell& cell : slots_[slot]) {
    std::string text = cell.scores->best_text();
    std::erase_if(text, [](char sign) { return sign == tick_text[0] || sign == no_move_text[0]; });
    if (text.size() < 2 || cell.scores->probability_of_no_move() > 0.5) continue;
    return text.starts_with("OOO") ? "O-O-O" : text.starts_with("OO") ? "O-O" : text;
  }
  return "";
}

std::string Evidence::spelling(int slot, int copy, const MoveFacts& facts) const {
  const CellScores& cell = *(copy == 0 ? slots_[slot].front() : slots_[slot].back()).scores;
  // A misread sign must not pass for a short spelling, so the usual ones get more than their due.
  const auto weight = [&](const Spelling& spelling) {
    return cell.probability_of(spelling.text) * std::exp(-3 * spelling.cost);
  };
  return std::ranges::max(spellings(facts, lexicons_[copy].language()), {}, weight).text;
}

void Evidence::rest(int slot) {
  for (ScoredCell& cell : slots_[slot]) cell.scorer.rest();
}

}  // namespace chesslens
