// The one reader of PGN. It takes one game, as `to_pgn` writes it or as people paste it.
#pragma once

#include "pgn.hpp"

namespace chesslens {

// From the FEN, or else from the tags. It need not be legal.
Position start_of_game(std::optional<std::string_view> fen, const Tags& tags);

// What becomes of variations and annotation glyphs, which a `PgnGame` cannot hold.
enum class Annotations : std::uint8_t { refuse, skip };

// Marks and times stay in their comments. Throws `invalid-argument` unless the text is one game of legal moves.
PgnGame parse_pgn(std::string_view text, Annotations annotations = Annotations::refuse);

}  // namespace chesslens
