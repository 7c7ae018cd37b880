#include "pgn_tokens.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "typed_text.hpp"

namespace chesslens {

namespace {

using Kind = PgnToken::Kind;
constexpr size_t npos = std::string_view::npos;
constexpr std::string_view line_ends = "\r\n";

std::string_view take(std::string_view& text, size_t length) {
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(taken.size());
  return taken;
}

std::string_view take_comment(std::string_view& text) {
  if (text[0] == ';') return take(text, text.find_first_of(line_ends)).substr(1);
  const size_t end = text.find('}');
  if (end == npos) refuse_pgn("a comment has no closing }");
  return take(text, end + 1).substr(1, end - 1);
}

// With those inside it. A parenthesis in a comment does not count.
void skip_variation(std::string_view& text) {
  for (int depth = 0; !text.empty();) {
    if (text[0] == '{' || text[0] == ';') {
      take_comment(text);
      continue;
    }
    const char sign = take(text, 1)[0];
    if (sign == '(') ++depth;
    if (sign == ')' && --depth == 0) return;
  }
  refuse_pgn("a variation has no closing )");
}

// The value ends at the quotation mark before the bracket, since some programs do not escape those inside it.
PgnToken take_quoted_tag(std::string_view& text) {
  constexpr std::string_view fault = "a tag is not written on one line as [White \"Name\"]";
  const size_t opening = text.find_first_of("\"]\r\n");
  if (opening == npos || text[opening] != '"') refuse_pgn(std::string(fault));
  PgnToken tag{Kind::tag, std::string(take(text, opening + 1).substr(1, opening - 1))};
  while (!text.empty() && line_ends.find(text[0]) == npos) {
    if (text.starts_with("\\\"") || text.starts_with("\\\\")) {
      text.remove_prefix(1);
    } else if (text[0] == '"') {
      if (const size_t next = text.find_first_not_of(" \t", 1); next != npos && text[next] == ']') {
        text.remove_prefix(next + 1);
        return tag;
      }
    }
    tag.value += take(text, 1);
  }
  refuse_pgn(std::string(fault));
}

// A word processor or a mail program may have curled its quotation marks.
PgnToken take_tag(std::string_view& text) {
  const size_t end = text.find_first_of("\"]");
  if (end == npos || text[end] == '"') return take_quoted_tag(text);
  const std::string straightened = without_typography(take(text, end + 1));
  std::string_view whole = straightened;
  return take_quoted_tag(whole);
}

// Up to the next tag, comment, variation or line. The parentheses of e8(Q) belong to the move.
std::string_view take_words(std::string_view& text) {
  const auto names_promotion = [&](size_t at) {
    return at > 0 && consists_of(text.substr(at - 1, 1), "18") && text[at] == '(' &&
           consists_of(text.substr(at + 1, 1), "QRBN") && text.substr(at + 2).starts_with(')');
  };
  constexpr std::string_view ends = "[{;()\r\n";
  size_t end = text.find_first_of(ends);
  while (end != npos && names_promotion(end)) end = text.find_first_of(ends, end + 3);
  return take(text, end);
}

// Zeros alone are castling.
bool is_move_number(std::string_view word) { return consists_of(word, "0123456789.") && !consists_of(word, "0"); }

void add_word(std::string_view word, std::vector<PgnToken>& tokens) {
  static constexpr auto result_signs = std::to_array<Rewrite>({{"½", "1/2"}, {":", "-"}});
  const std::string result = word == "1/2" ? "1/2-1/2" : rewritten(word, result_signs);
  if (result == "*" || result == "1-0" || result == "0-1" || result == "1/2-1/2") {
    tokens.push_back({Kind::result, result});
  } else if (word.starts_with('$') || (consists_of(word, "!?+-=/") && word != "--")) {
    // Two dashes are a null move. To pass over it would give every later move to the other side.
    tokens.push_back({Kind::annotation, std::string(word)});
  } else if (!is_move_number(word) && word != "e.p." && word != "ep") {
    const size_t glyph = word.find_first_of("!?");
    tokens.push_back({Kind::move, std::string(word.substr(0, glyph))});
    if (glyph != npos) tokens.push_back({Kind::annotation, std::string(word.substr(glyph))});
  }
}

void add_words(std::string_view words, std::vector<PgnToken>& tokens) {
  static constexpr auto glyphs = std::to_array<Rewrite>(
      {{"$", " $"}, {"□", " $7 "}, {"∞", " $13 "}, {"⩲", " $14 "}, {"⩱", " $15 "}, {"±", " $16 "}, {"∓", " $17 "}});
  const std::string plain = rewritten(on_one_line(without_typography(words)), glyphs);
  for (const std::string_view word : words_of(plain)) add_word(word, tokens);
}

}  // namespace

void refuse_pgn(const std::string& cause) {
  throw Error(ErrorCode::invalid_argument, "The PGN cannot be used: " + cause + ".");
}

std::vector<PgnToken> pgn_tokens(std::string_view text) {
  if (constexpr std::string_view mark = "\uFEFF"; text.starts_with(mark)) text.remove_prefix(mark.size());
  std::vector<PgnToken> tokens;
  for (bool starts_line = true; !text.empty();) {
    const char sign = text[0];
    if (line_ends.find(sign) != npos) {
      text.remove_prefix(1);
    } else if (sign == '%' && starts_line) {
      take(text, text.find_first_of(line_ends));
    } else if (sign == '[') {
      tokens.push_back(take_tag(text));
    } else if (sign == '{' || sign == ';') {
      tokens.push_back({Kind::comment, std::string(take_comment(text))});
    } else if (sign == '(') {
      skip_variation(text);
      tokens.push_back({Kind::annotation, "(…)"});
    } else if (sign == ')') {
      refuse_pgn("a ) closes no variation");
    } else {
      add_words(take_words(text), tokens);
    }
    starts_line = line_ends.find(sign) != npos;
  }
  return tokens;
}

}  // namespace chesslens
