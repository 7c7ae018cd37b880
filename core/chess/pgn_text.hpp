// Reads back a game that `to_pgn` has written, so that it can be written again with other tags.
#pragma once

#include "pgn.hpp"

namespace chesslens {

// From the FEN, or else from the tags. It need not be legal.
Position start_of_game(std::optional<std::string_view> fen, const Tags& tags);

// Marks and times stay in their comments. Throws `invalid-argument` for anything that would be lost: a variation, an
// annotation's number, or a second game.
PgnGame parse_pgn(std::string_view text);

}  // namespace chesslens
