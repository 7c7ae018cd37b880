// Splits the text of a PGN into its parts. It knows no rule of chess.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chesslens {

struct PgnToken {
  // An annotation is a glyph, such as `$1` or `!?`, or a whole variation.
  enum class Kind : std::uint8_t { tag, comment, move, annotation, result };
  Kind kind;
  std::string text;     // a tag's name, a comment without its braces, or a result as the standard writes it
  std::string value{};  // of a tag
};

// Move numbers are dropped. Throws `invalid-argument` where a tag, a comment or a variation is not closed.
std::vector<PgnToken> pgn_tokens(std::string_view text);

// Throws `invalid-argument`. The cause is a clause.
[[noreturn]] void refuse_pgn(const std::string& cause);

}  // namespace chesslens
