// Finds the move that someone has typed or pasted.
#pragma once

#include "spelling.hpp"

namespace chesslens {

// In any spelling and letter case, with figurines or after its number. English letters are tried first, and then those
// of `also`. Throws `invalid-argument` if it is no legal move, or could be several.
Move parse_move(const Position& position, std::string_view written, const Language& also = english);

}  // namespace chesslens
