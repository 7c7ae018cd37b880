#include "pgn_text.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "fen.hpp"
#include "legality.hpp"
#include "move_text.hpp"
#include "position_text.hpp"
#include "typed_text.hpp"

namespace chesslens {

namespace {

[[noreturn]] void refuse(const std::string& cause) {
  throw Error(ErrorCode::invalid_argument, "The PGN cannot be written again: " + cause + ".");
}

// Passes over white space, and says whether any text is left.
bool advance(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return !text.empty();
}

// Takes the text up to the sign, and the sign with it.
std::string_view take_through(std::string_view& text, char sign) {
  const size_t end = text.find(sign);
  if (end == std::string_view::npos) refuse(std::string("a ") + sign + " is missing");
  const std::string_view taken = text.substr(0, end);
  text.remove_prefix(end + 1);
  return taken;
}

Tags::value_type take_tag(std::string_view& text) {
  const std::string name = tag_name(take_through(text, '"').substr(1));
  std::string value;
  for (; !text.empty() && text[0] != '"'; text.remove_prefix(1)) {
    if (text.starts_with("\\\"") || text.starts_with("\\\\")) text.remove_prefix(1);
    value += text[0];
  }
  take_through(text, ']');
  return {name, value};
}

}  // namespace

Position start_of_game(std::optional<std::string_view> fen, const Tags& tags) {
  std::optional<std::string_view> tagged;
  bool is_chess960 = false;
  for (const auto& [name, value] : tags) {
    if (tag_name(name) == "FEN" && !value.empty()) tagged = value;
    if (tag_name(name) == "Variant") is_chess960 = names_chess960(value);
  }
  Setup setup = parse_setup(fen.value_or(tagged.value_or(start_fen)));
  if (is_chess960) setup.variant = Variant::chess960;
  return position_of(setup);
}

PgnGame parse_pgn(std::string_view text) {
  if (constexpr std::string_view mark = "\uFEFF"; text.starts_with(mark)) text.remove_prefix(mark.size());
  Tags tags;
  while (advance(text) && text[0] == '[') tags.push_back(take_tag(text));
  PgnGame game{start_of_game(std::nullopt, tags), {}, {}, tags};
  std::erase_if(game.tags, [](const auto& tag) { return tag.first == "FEN"; });
  Position position = game.start;
  while (advance(text)) {
    if (text[0] == '{') {
      std::string& comment = game.moves.empty() ? game.comment : game.moves.back().comment;
      comment.append(" ").append(take_through(text, '}').substr(1));
      continue;
    }
    const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n{"));
    text.remove_prefix(word.size());
    if (word == "*" || word == "1-0" || word == "0-1" || word == "1/2-1/2") {
      if (advance(text)) refuse("it goes on after its result, so give one game");
      game.tags.emplace(game.tags.begin(), "Result", word);
    } else if (word.find_first_of("($!?;[") != std::string_view::npos) {
      refuse("its variations and annotations, such as " + std::string(word) + ", would be lost");
    } else if (!consists_of(word, "0123456789.")) {
      if (game.moves.empty()) require_legal(position);
      // A comment before the first move goes with that move.
      game.moves.push_back({parse_move(position, word), {}, std::exchange(game.comment, {})});
      position = position.after(game.moves.back().move);
    }
  }
  return game;
}

}  // namespace chesslens
