#include "spelling.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <limits>
#include <utility>

#include "core/error.hpp"

namespace chesslens {

namespace {

using Spellings = std::vector<Spelling>;

// A habit costs little for being rare, since the recogniser has already priced that in. It costs for being vague.
constexpr float no_capture_sign_cost = 1.0;
constexpr float trailing_capture_sign_cost = 0.7;
constexpr float no_check_sign_cost = 0.9;
constexpr float long_form_cost = 0.5;
constexpr float needless_origin_cost = 2.5;
constexpr float missing_origin_cost = 1.5;
constexpr float vague_target_cost = 1.0;
constexpr float no_promotion_letter_cost = 2.0;
constexpr float rare_cost = 4.0;

Spellings joined(const Spellings& heads, const Spellings& tails) {
  Spellings all;
  all.reserve(heads.size() * tails.size());
  for (const Spelling& head : heads) {
    for (const Spelling& tail : tails) all.push_back({head.text + tail.text, head.cost + tail.cost});
  }
  return all;
}

Spellings movers(const MoveFacts& facts, const Language& language) {
  const std::string from = square_name(facts.move.from);
  const std::string letter(1, language.letters[facts.kind]);
  if (facts.kind == pawn) {
    const bool takes = facts.victim != no_kind;
    Spellings all{{takes ? from.substr(0, 1) : "", 0}, {from, long_form_cost}};
    if (takes) all.push_back({"", rare_cost});
    if (letter != " ") all.push_back({letter, vague_target_cost});
    return all;
  }
  const bool needs_any = facts.needs_file || facts.needs_rank;
  return {{letter, needs_any ? missing_origin_cost : 0},
          {letter + from[0], facts.needs_file ? 0 : needless_origin_cost},
          {letter + from[1], facts.needs_rank ? 0 : rare_cost},
          {letter + from, long_form_cost}};
}

Spellings targets(const MoveFacts& facts, const Language& language) {
  const std::string to = square_name(facts.move.to);
  if (facts.victim == no_kind) return {{to, 0}};
  Spellings all{{'x' + to, 0},
                {to, no_capture_sign_cost},
                {to + 'x', trailing_capture_sign_cost},
                {{'x', to[0]}, vague_target_cost}};
  if (facts.kind == pawn) all.insert(all.end(), {{{to[0]}, vague_target_cost}, {{to[0], 'x'}, vague_target_cost}});
  if (const char victim = language.letters[facts.victim]; victim != ' ') {
    all.insert(all.end(), {{{'x', victim}, vague_target_cost}, {std::string{'x', victim} + to, vague_target_cost}});
  }
  return all;
}

// Without the signs that a typist may add or leave out at will.
std::string bare(std::string text, bool keep_case) {
  std::erase_if(text, [](char sign) { return sign == 'x' || sign == '+'; });
  if (!keep_case) std::ranges::transform(text, text.begin(), [](unsigned char sign) { return std::tolower(sign); });
  return text;
}

// The moves that the text spells most plainly.
std::vector<Move> matches(const Position& position, const std::string& text, const Language& language, bool keep_case) {
  const auto count_takes = [](const std::string& spelled) {
    return std::min<long>(std::ranges::count(spelled, 'x'), 1);
  };
  std::vector<Move> found;
  bool found_rare = true;
  for (const MoveFacts& facts : facts_of_legal_moves(position)) {
    float cost = std::numeric_limits<float>::infinity();
    Spellings all = spellings(facts, language);
    // A board's own way to say which piece goes where.
    const std::string promotion =
        facts.move.promotion == no_kind ? "" : std::string{language.letters[facts.move.promotion]};
    all.push_back({square_name(facts.move.from) + 'x' + square_name(facts.move.to) + promotion, 0});
    for (const Spelling& spelling : all) {
      const bool fits =
          bare(spelling.text, keep_case) == bare(text, keep_case) && count_takes(spelling.text) >= count_takes(text);
      if (fits) cost = std::min(cost, spelling.cost);
    }
    if (std::isinf(cost) || (cost >= rare_cost && !found_rare)) continue;
    if (cost < rare_cost && std::exchange(found_rare, false)) found.clear();
    found.push_back(facts.move);
  }
  return found;
}

}  // namespace

std::vector<Spelling> spellings(const MoveFacts& facts, const Language& language) {
  Spellings all = facts.castles ? Spellings{{facts.move.to > facts.move.from ? "OO" : "OOO", 0}}
                                : joined(movers(facts, language), targets(facts, language));
  if (facts.move.promotion != no_kind) {
    Spellings letters{{{language.letters[facts.move.promotion]}, 0}};
    if (facts.move.promotion == queen) letters.push_back({"", no_promotion_letter_cost});
    all = joined(all, letters);
  }
  return facts.checks ? joined(all, {{"+", 0}, {"", no_check_sign_cost}}) : all;
}

std::string plain_text(std::string_view written) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 19> rewrites{{{"e.p.", ""},
                                                                                    {"e.p", ""},
                                                                                    {"ep", ""},
                                                                                    {"E.P.", ""},
                                                                                    {"++", "+"},
                                                                                    {"#", "+"},
                                                                                    {":", "x"},
                                                                                    {"X", "x"},
                                                                                    {"×", "x"},
                                                                                    {"0", "O"},
                                                                                    {"o", "O"},
                                                                                    {"Ş", "S"},
                                                                                    {"ş", "s"},
                                                                                    {"–", ""},
                                                                                    {"—", ""},
                                                                                    {"‑", ""},
                                                                                    {"\u00A0", ""},
                                                                                    {"…", ""},
                                                                                    {"e. p.", ""}}};
  std::string text;
  while (!written.empty()) {
    const auto rewrite =
        std::ranges::find_if(rewrites, [&](const auto& pair) { return written.starts_with(pair.first); });
    if (rewrite != rewrites.end()) {
      text += rewrite->second;
    } else if (std::string_view("-=()/!?. \t\r\n").find(written[0]) == std::string_view::npos) {
      text += written[0];
    }
    written.remove_prefix(rewrite != rewrites.end() ? rewrite->first.size() : 1);
  }
  return text;
}

Move parse_move(const Position& position, std::string_view written, const Language& also) {
  const std::string text = plain_text(written);
  for (const bool keep_case : {true, false}) {
    for (const Language* language : {&english, &also}) {
      const std::vector<Move> found = matches(position, text, *language, keep_case);
      if (found.size() == 1) return found[0];
      std::string choices;
      for (const Move move : found) choices += (choices.empty() ? "" : " or ") + to_san(position, move);
      if (!found.empty())
        throw Error("invalid-argument", std::string(written) + " could be " + choices + ". Say which.");
    }
  }
  throw Error("invalid-argument", '"' + std::string(written) + "\" is not a legal move for " +
                                      (position.turn == Colour::white ? "White" : "Black") + " at move " +
                                      std::to_string(position.move_number) + '.');
}

}  // namespace chesslens
