#include "pgn.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "castling.hpp"
#include "core/error.hpp"
#include "fen.hpp"
#include "legality.hpp"
#include "position_text.hpp"
#include "san.hpp"
#include "typed_text.hpp"

namespace chesslens {

namespace {

constexpr size_t line_length = 79;
// Some thirty years. It keeps a wild value within an integer.
constexpr double most_seconds = 1e9;

// As h:mm:ss, in a command of the standard's supplement.
std::string time_command(std::string_view command, double time_ms) {
  const int seconds = static_cast<int>(std::clamp(std::round(time_ms / 1000), 0.0, most_seconds));
  const auto two_digits = [](int value) { return std::to_string(100 + value % 60).substr(1); };
  return "[%" + std::string(command) + ' ' + std::to_string(seconds / 3600) + ':' + two_digits(seconds / 60) + ':' +
         two_digits(seconds) + ']';
}

void append(std::string& text, std::string_view separator, std::string_view more) {
  if (!more.empty()) text.append(text.empty() ? "" : separator).append(more);
}

// All in one pair of braces, since some programs keep only one comment a move.
std::string comment_on(const PgnMove& move, std::string_view on_game) {
  static constexpr auto braces = std::to_array<Rewrite>({{"{", "("}, {"}", ")"}});
  std::string text;
  for (const Mark mark : move.marks) append(text, ", ", code_of(mark));
  append(text, ". ", on_one_line(move.comment));
  append(text, ". ", on_one_line(on_game));
  if (move.clock_ms) append(text, " ", time_command("clk", *move.clock_ms));
  if (move.elapsed_ms) append(text, " ", time_command("emt", *move.elapsed_ms));
  return text.empty() ? "" : '{' + rewritten(text, braces) + '}';
}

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

std::string forced_result(const Position& position) {
  if (!is_legal(position.placement(), position.turn) || !position.legal_moves().empty()) return "*";
  if (!position.in_check(position.turn)) return "1/2-1/2";
  return position.turn == Colour::white ? "0-1" : "1-0";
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
  tags.insert({{"Event", "?"},
               {"Site", "?"},
               {"Date", "????.??.??"},
               {"Round", "?"},
               {"White", "?"},
               {"Black", "?"},
               {"Result", forced_result(last)}});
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
