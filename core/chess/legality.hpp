#pragma once

#include "position.hpp"

namespace chesslens {

// One king a side, no pawn on a back rank, no more extra pieces than missing pawns, and no check on the side that has
// just moved. Whether some game could really lead here is not examined.
bool is_legal(const Placement& placement, Colour turn);

}  // namespace chesslens
