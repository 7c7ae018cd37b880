// "Black to move", in the languages of chess books.
#pragma once

#include <string_view>
#include <vector>

#include "core/chess/placement.hpp"

namespace chesslens {

// The side of each such phrase in a line of UTF-8. One that is only part of a sentence, as in "this forces Black to
// move his king", does not count.
std::vector<Colour> sides_named_to_move(std::string_view line);

}  // namespace chesslens
