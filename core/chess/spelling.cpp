#include "spelling.hpp"

#include "typed_text.hpp"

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
  static constexpr auto rewrites = std::to_array<Rewrite>({{"e. p.", ""},
                                                           {"e.p.", ""},
                                                           {"e.p", ""},
                                                           {"ep", ""},
                                                           {"E.P.", ""},
                                                           {"++", "+"},
                                                           {"#", "+"},
                                                           {"†", "+"},
                                                           {"‡", "+"},
                                                           {":", "x"},
                                                           {"X", "x"},
                                                           {"×", "x"},
                                                           {"0", "O"},
                                                           {"o", "O"},
                                                           {"Ş", "S"},
                                                           {"ş", "s"}});
  std::string text = rewritten(without_typography(written), rewrites);
  std::erase_if(text, [](char sign) { return std::string_view("-=()/!?.,; ").find(sign) != std::string_view::npos; });
  return text;
}

}  // namespace chesslens
