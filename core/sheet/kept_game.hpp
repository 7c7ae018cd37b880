// Moves that are not read again, and keep the doubt with which they were read.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/chess/position.hpp"

namespace chesslens {

struct KeptMove {
  Move move;
  double confidence = 1;
  std::vector<std::string> alternatives{};  // none, if they are yet to be found
};

using KeptGame = std::vector<KeptMove>;

inline bool begins_with(const KeptGame& game, const KeptGame& first) {
  return std::ranges::mismatch(game, first, {}, &KeptMove::move, &KeptMove::move).in2 == first.end();
}

inline bool has_same_moves(const KeptGame& game, const KeptGame& other) {
  return game.size() == other.size() && begins_with(game, other);
}

inline Position position_after(Position position, const KeptGame& game) {
  for (const KeptMove& kept : game) position = position.after(kept.move);
  return position;
}

}  // namespace chesslens
