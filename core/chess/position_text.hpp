// Finds a position in what someone has typed or pasted.
#pragma once

#include "setup.hpp"

namespace chesslens {

// A FEN or an EPD: by itself, in a sentence, in a PGN's tag or in an address. Any fields after the placement may be
// left out. Throws `invalid-argument` unless the text has just one, and that is well formed.
Setup parse_setup(std::string_view text);

// The same, whatever follows the placement.
Placement parse_placement(std::string_view text);

// Whether a PGN's `Variant` tag, or an address, calls the game Chess960 by one of its names.
bool names_chess960(std::string_view text);

}  // namespace chesslens
