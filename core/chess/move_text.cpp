#include "move_text.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "typed_text.hpp"

namespace chesslens {

namespace {

// No number starts with a zero, and castling may.
std::string_view without_number(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  if (!text.starts_with('0')) text.remove_prefix(std::min(text.find_first_not_of(digits), text.size()));
  return text;
}

std::string with_english_letters(std::string_view text) {
  static constexpr auto figurines = std::to_array<Rewrite>({{"♔", "K"},
                                                            {"♕", "Q"},
                                                            {"♖", "R"},
                                                            {"♗", "B"},
                                                            {"♘", "N"},
                                                            {"♙", ""},
                                                            {"♚", "K"},
                                                            {"♛", "Q"},
                                                            {"♜", "R"},
                                                            {"♝", "B"},
                                                            {"♞", "N"},
                                                            {"♟", ""}});
  return rewritten(text, figurines);
}

std::string with_figurines(std::string_view san) {
  static constexpr auto letters = std::to_array<Rewrite>({{"K", "♔"}, {"Q", "♕"}, {"R", "♖"}, {"B", "♗"}, {"N", "♘"}});
  return rewritten(san, letters);
}

// Without the signs that a typist may add or leave out at will.
std::string bare(std::string text, bool keep_case) {
  std::erase_if(text, [](char sign) { return sign == 'x' || sign == '+'; });
  return keep_case ? text : lower_case(text);
}

// With a board's own way to say which piece goes where.
std::vector<Spelling> typed_spellings(const Position& position, const MoveFacts& facts, const Language& language) {
  std::vector<Spelling> all = spellings(facts, language);
  const std::string from = square_name(facts.move.from) + 'x';
  const std::string promotion =
      facts.move.promotion == no_kind ? "" : std::string{language.letters[facts.move.promotion]};
  all.push_back({from + square_name(facts.move.to) + promotion, 0});
  if (facts.castles) {
    all.push_back({from + square_name(position.castling_rook(facts.move)), 0});
    // In Chess960 this may be an ordinary step of the king as well.
    all.push_back({from + square_name(castled_king(facts.move)), rare_cost});
  }
  return all;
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
    for (const Spelling& spelling : typed_spellings(position, facts, language)) {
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

// The moves that the text can mean. Its letter case is ignored only if it means none as it stands.
std::vector<Move> meanings(const Position& position, std::string_view written, const Language& also,
                           Precedence precedence) {
  const std::string text = plain_text(without_number(without_typography(written)));
  if (const std::string lettered = with_english_letters(text); lettered != text) {
    // A figurine says which piece it is, so no other language or letter case may make another of it.
    const std::vector<Move> found = matches(position, lettered, english, true);
    return found.empty() ? matches(position, with_english_letters(lower_case(text)), english, true) : found;
  }
  const std::optional<Move> exact = move_of_san(position, written);
  for (const bool keep_case : {true, false}) {
    std::vector<Move> found = exact ? std::vector{*exact} : matches(position, text, english, keep_case);
    if (also.letters != english.letters && (found.empty() || precedence == Precedence::neither)) {
      for (const Move move : matches(position, from_script(text, also), also, keep_case)) {
        if (std::ranges::find(found, move) == found.end()) found.push_back(move);
      }
    }
    if (!found.empty()) return found;
  }
  return {};
}

[[noreturn]] void ask_which(const Position& position, std::string_view written, std::span<const Move> moves,
                            const Language& also) {
  std::vector<std::string> choices;
  std::string named;
  for (const Move move : moves) {
    const std::string san = to_san(position, move);
    choices.push_back(with_figurines(san));
    append(named, " or ", also.letters == english.letters ? san : choices.back());
  }
  throw AmbiguousMove(std::string(written) + " could be " + named + ". Say which.", std::move(choices));
}

}  // namespace

Move parse_move(const Position& position, std::string_view written, const Language& also, Precedence precedence) {
  const std::vector<Move> moves = meanings(position, written, also, precedence);
  if (moves.size() == 1) return moves[0];
  if (!moves.empty()) ask_which(position, written, moves, also);
  throw Error(ErrorCode::invalid_argument, '"' + std::string(written) + "\" is not a legal move for " +
                                               (position.turn == Colour::white ? "White" : "Black") + " at move " +
                                               std::to_string(position.move_number) + '.');
}

}  // namespace chesslens
