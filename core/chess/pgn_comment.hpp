// A move's marks, remark and times share one comment, since some programs keep only one a move.
#pragma once

#include "pgn.hpp"

namespace chesslens {

// With its braces, or empty if there is nothing to say. `on_game` follows the move's own remark.
std::string comment_on(const PgnMove& move, std::string_view on_game);

// With the marks and times that its comment holds in their own fields, and the rest on one line.
PgnMove with_comment_parsed(PgnMove move);

}  // namespace chesslens
