// Says what stands on each square of a flat diagram, from a screen or a book.
#pragma once

#include "classify.hpp"

namespace chesslens {

// A square and an eighth of one all round, so that a curled page does not cut a piece off.
constexpr int diagram_crop_side = 40;

// squares × 3 × side × side
Tensor diagram_crops(const Photo& photo, const BoardToPhoto& plane, std::span<const int> squares);

struct DiagramScores {
  SquareScores scores;
  int top_left = 0;    // the one of `board_corners` at the top left when the pieces stand upright
  double printed = 0;  // the chance that it is from a book, and not from a site or a program
};

Task<DiagramScores> classify_diagram(const Photo& photo, BoardToPhoto plane, Network& classifier);

}  // namespace chesslens
