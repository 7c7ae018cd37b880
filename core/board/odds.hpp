#pragma once

#include "core/chess/placement.hpp"
#include "core/vision/odds.hpp"

namespace chesslens {

// A probability for each of `piece_letters`.
using SquareOdds = std::array<double, piece_count>;
using BoardOdds = std::array<SquareOdds, 64>;

// The same piece of the other side, as indices into `piece_letters`.
constexpr int other_colour(int piece) { return piece == 0 ? 0 : (piece + 5) % 12 + 1; }

inline Placement likeliest(const BoardOdds& odds) {
  Placement placement{};
  std::ranges::transform(odds, placement.begin(), [](const SquareOdds& square) {
    return piece_letters[std::ranges::max_element(square) - square.begin()];
  });
  return placement;
}

}  // namespace chesslens
