#include "pgn_comment.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "typed_text.hpp"

namespace chesslens {

namespace {

// Some thirty years. It keeps a wild value within an integer.
constexpr double most_seconds = 1e9;
constexpr size_t longest_time_text = 20;

// As h:mm:ss, in a command of the standard's supplement.
std::string time_command(std::string_view command, double time_ms) {
  const int seconds = static_cast<int>(std::clamp(std::round(time_ms / 1000), 0.0, most_seconds));
  const auto two_digits = [](int value) { return std::to_string(100 + value % 60).substr(1); };
  return "[%" + std::string(command) + ' ' + std::to_string(seconds / 3600) + ':' + two_digits(seconds / 60) + ':' +
         two_digits(seconds) + ']';
}

// In milliseconds. A command that holds no time stays in the comment.
std::optional<double> take_time(std::string& comment, std::string_view command) {
  const std::string opening = "[%" + std::string(command) + ' ';
  const size_t start = comment.find(opening);
  const size_t end = comment.find(']', start);
  if (end == std::string::npos) return std::nullopt;
  const std::string time = on_one_line(comment.substr(start + opening.size(), end - start - opening.size()));
  if (time.size() > longest_time_text || !consists_of(time, "0123456789:.")) return std::nullopt;
  double seconds = 0;
  for (const std::string_view part : words_of(time, ":"))
    seconds = 60 * seconds + std::strtod(std::string(part).c_str(), nullptr);
  comment.erase(start, end + 1 - start);
  return std::round(1000 * seconds);
}

// A remark that only begins with such a word, as "doubtful, but fun" does, has no mark.
std::vector<Mark> take_marks(std::string& comment) {
  const size_t end = comment.find(". ");
  std::vector<Mark> marks;
  for (const std::string_view word : words_of(std::string_view(comment).substr(0, end), ", ")) {
    constexpr auto known = codes_of(Mark{});
    const auto code = std::ranges::find(known, word);
    if (code == known.end()) return {};
    marks.push_back(static_cast<Mark>(code - known.begin()));
  }
  if (!marks.empty()) comment.erase(0, end == std::string::npos ? end : end + 2);
  return marks;
}

std::string single_spaced(std::string_view text) {
  const std::string line = on_one_line(text);
  std::string spaced;
  for (const std::string_view word : words_of(line)) append(spaced, " ", word);
  return spaced;
}

}  // namespace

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

PgnMove with_comment_parsed(PgnMove move) {
  std::string comment = single_spaced(move.comment);
  move.clock_ms = take_time(comment, "clk");
  move.elapsed_ms = take_time(comment, "emt");
  move.comment = single_spaced(comment);
  move.marks = take_marks(move.comment);
  return move;
}

}  // namespace chesslens
