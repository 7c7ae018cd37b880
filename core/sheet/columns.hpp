// Puts the cells of a close view in order.
#pragma once

#include "table_maps.hpp"

namespace chesslens {

// The left and the right cell of each row, from the top.
using FoundBlock = std::vector<std::array<FoundCell, 2>>;

// From left to right. A cell that the finder missed is filled in from its neighbours, and a stray one is left out.
std::vector<FoundBlock> arrange_cells(std::vector<FoundCell> cells);

// Top left, top right, bottom right and bottom left. Neighbouring rows steady each other, and leave no gap.
std::array<ViewPoint, 4> outline_of(const FoundBlock& block, int row, int side);

}  // namespace chesslens
