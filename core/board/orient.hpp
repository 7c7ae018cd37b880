// Which corner of the grid is a8.
#pragma once

#include "core/vision/camera.hpp"
#include "core/vision/photo.hpp"
#include "odds.hpp"

namespace chesslens {

struct Orientation {
  int a8_corner = 0;  // an index into `board_corners`
  double probability = 1;

  // Where a square of the position, counted from a8, lies on the grid.
  [[nodiscard]] int grid_square(int square) const;
  [[nodiscard]] BoardOdds apply(const BoardOdds& on_grid) const;
};

// From 1 where the grid's first square is clearly of the lighter colour, to -1 where it is clearly of the darker.
double first_square_lightness(const Photo& photo, const BoardToPhoto& plane);

// Weighs where the pieces stand, the colours of the squares, and the side that the photo was taken from.
Orientation orient(const BoardOdds& on_grid, double lightness, const cv::Vec3d& eye);

}  // namespace chesslens
