#pragma once

#include "core/chess/position.hpp"

namespace chesslens {

// The number of games of that many plies.
inline long perft(const Position& position, int depth) {
  const std::vector<Move> moves = position.legal_moves();
  if (depth == 1) return static_cast<long>(moves.size());
  long leaves = 0;
  for (const Move move : moves) leaves += perft(position.after(move), depth - 1);
  return leaves;
}

}  // namespace chesslens
