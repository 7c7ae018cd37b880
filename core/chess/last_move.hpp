// What the two squares of the last move say about the position after it.
#pragma once

#include <optional>

#include "bitboard.hpp"

namespace chesslens {

struct LastMove {
  Colour mover;
  std::optional<int> passed{};  // the square that a pawn's double step went over
};

// Nothing, unless a move between these squares, either way, could have led to the placement. Castling may be given by
// the king's own two squares, or by those that king and rook have left.
std::optional<LastMove> last_move_between(const Placement& placement, int one, int other);

}  // namespace chesslens
