#pragma once

#include "odds.hpp"

namespace chesslens {

// Weighs what each square looks like against what a chess set holds and, if the board looks like a game, against what
// games are like. All of these are soft: a clear third knight or a missing king stays. Squares count from a8.
BoardOdds weigh_position(const BoardOdds& seen);

}  // namespace chesslens
