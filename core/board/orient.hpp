// Which corner of the grid is a8.
#pragma once

#include "core/vision/camera.hpp"
#include "core/vision/photo.hpp"
#include "odds.hpp"

namespace chesslens {

struct Orientation {
  int a8_corner = 0;  // an index into `board_corners`
  double probability = 1;
  double log_likelihood = 0;  // how well the best turn agrees with the hints, to compare two readings of one board

  // Where a square of the position, counted from a8, lies on the grid.
  [[nodiscard]] int grid_square(int square) const;
  [[nodiscard]] BoardOdds apply(const BoardOdds& on_grid) const;
};

// From 1 where the grid's first square is clearly of the lighter colour, to -1 where it is clearly of the darker.
double first_square_lightness(const Photo& photo, const BoardToPhoto& plane);

// For each of the `board_corners`, the logarithm of the evidence that it is a8.
using CornerLogLikelihoods = std::array<double, 4>;

// What says where a8 is, besides the position.
struct Hints {
  CornerLogLikelihoods view{};
  double coordinates_ignored = 0;  // the chance that a game was set up with no regard for them
  CornerLogLikelihoods coordinates{};
  double other_way_in_mirror = 0;  // the chance that all of this is the mirror image of the truth
};

// From the colours of the squares, and the side that the photo was taken from.
Hints photo_hints(double lightness, const cv::Vec3d& eye);

// From the way up that the pieces are drawn. `printed` is the chance that the diagram is a book's.
Hints diagram_hints(int top_left, double printed);

// Weighs where the pieces stand with the other evidence.
Orientation orient(const BoardOdds& on_grid, const Hints& hints);

}  // namespace chesslens
