#include "pgn.hpp"

#include <map>

#include "castling.hpp"
#include "core/error.hpp"
#include "fen.hpp"
#include "pgn_comment.hpp"
#include "position_text.hpp"
#include "result.hpp"
#include "san.hpp"
#include "typed_text.hpp"

namespace chesslens {

namespace {

constexpr size_t line_length = 79;

// A line that starts with % is ignored, and one that starts with [ passes for a tag. A command stays whole.
bool may_break(std::string_view before, std::string_view word) {
  const size_t last_space = before.rfind(' ') + 1;
  return word[0] != '%' && word[0] != '[' && before.find("[%", last_space) == std::string_view::npos;
}

std::string wrapped(std::string_view text) {
  std::vector<std::string> runs;
  for (const std::string_view word : words_of(text)) {
    if (runs.empty() || runs.back().ends_with('}') || may_break(runs.back(), word)) runs.emplace_back();
    append(runs.back(), " ", word);
  }
  std::string lines;
  size_t start = 0;
  for (const std::string& run : runs) {
    const bool fits = lines.empty() || lines.size() - start + 1 + run.size() <= line_length;
    if (!fits) start = lines.size() + 1;
    append(lines, fits ? " " : "\n", run);
  }
  return lines;
}

// A game may always be left open, with *.
std::string result_tag(const std::string& given, const Position& last) {
  const std::optional<ForcedResult> forced = forced_result(last);
  if (!forced) return given.empty() ? "*" : given;
  const std::string result(code_of(forced->result));
  if (!given.empty() && given != "*" && given != result) {
    throw Error(ErrorCode::invalid_argument, "The result cannot be " + given + ", since " + std::string(forced->cause) +
                                                 ". Give " + result + ", or correct the moves.");
  }
  return given.empty() ? result : given;
}

using TagsByName = std::map<std::string, std::string>;

TagsByName all_tags(const PgnGame& game, const Position& last) {
  TagsByName tags;
  for (const auto& [typed_name, value] : game.tags) {
    const std::string name = tag_name(typed_name);
    tags[name] = tag_value(name, value);
  }
  std::erase_if(tags, [](const auto& tag) { return tag.second.empty(); });
  const std::string fen = to_fen(game.start);
  if (tags.contains("FEN") && to_fen(position_of(parse_setup(tags["FEN"]))) != fen)
    throw Error(ErrorCode::invalid_argument,
                "The FEN tag is not the position that the game starts from. Leave it out.");
  tags.erase("FEN");
  tags.erase("SetUp");
  const bool is_shuffled =
      is_chess960_start(game.start.placement()) && game.start.castling_rooks != 0 && !fen.starts_with("rnbqkbnr/");
  const bool is_chess960 =
      is_shuffled || castles_as_chess960(game.start) || (tags.contains("Variant") && names_chess960(tags["Variant"]));
  if (is_chess960) tags["Variant"] = "Chess960";
  if (is_chess960 || fen != start_fen) tags.insert({{"SetUp", "1"}, {"FEN", fen}});
  tags.insert({{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}});
  tags["Result"] = result_tag(tags["Result"], last);
  return tags;
}

// The seven come first. Some programs set the board up as they read FEN, so what bears on it comes before.
std::string tag_lines(TagsByName tags) {
  std::string lines;
  const auto write = [&](const std::string& name, const std::string& value) {
    lines += '[' + name + ' ' + in_quotes(value) + "]\n";
  };
  for (const char* name : {"Event", "Site", "Date", "Round", "White", "Black", "Result", "Variant", "SetUp", "FEN"}) {
    if (const auto tag = tags.extract(name)) write(name, tag.mapped());
  }
  for (const auto& [name, value] : tags) write(name, value);
  return lines;
}

}  // namespace

std::string to_pgn(const PgnGame& game) {
  std::string text = game.moves.empty() ? comment_on({}, game.comment) : "";
  Position position = game.start;
  for (const PgnMove& played : game.moves) {
    const bool white = position.turn == Colour::white;
    if (white || text.empty() || text.back() == '}')
      append(text, " ", std::to_string(position.move_number) + (white ? "." : "..."));
    append(text, " ", to_san(position, played.move));
    append(text, " ", comment_on(played, &played == &game.moves.back() ? game.comment : ""));
    position = position.after(played.move);
  }
  const TagsByName tags = all_tags(game, position);
  append(text, " ", tags.at("Result"));
  return tag_lines(tags) + '\n' + wrapped(text) + '\n';
}

}  // namespace chesslens
