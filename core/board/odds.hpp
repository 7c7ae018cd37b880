#pragma once

#include "core/chess/placement.hpp"
#include "core/vision/odds.hpp"

namespace chesslens {

// A probability for each of `piece_letters`.
using SquareOdds = std::array<double, piece_count>;
using BoardOdds = std::array<SquareOdds, 64>;

}  // namespace chesslens
