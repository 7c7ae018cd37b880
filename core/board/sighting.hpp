// What stands on the grid, and what else the picture says about how to take it.
#pragma once

#include "board_options.hpp"
#include "locate.hpp"
#include "orient.hpp"

namespace chesslens {

struct Sighting {
  BoardToPhoto plane;
  SquareScores scores;
  Hints hints;
  double lightness = 0;  // see `first_square_lightness`
  bool is_grid_sure = true;
  double detail = 1;           // among other views
  std::bitset<64> disputed{};  // by a view of another position
  // Of a real set.
  cv::Vec3d eye{};
  bool is_mirrored = false;  // then `plane` runs anticlockwise
  // Of a diagram.
  BoardToPhoto upright{};
  bool is_printed = false;
  bool is_negative = false;
  // Of both.
  double sides_log_odds = 0;  // by their looks alone, that White and Black are the right way round
};

// As a diagram or as a real set, whichever makes more sense. A negative is read as its positive.
// Of a real set, the squares that are not `wanted` count as unseen.
Task<Sighting> see(const Photo& photo, const LocatedBoard& board, BoardNetworks networks, const BoardOptions& options,
                   std::bitset<64> wanted = ~0ULL);

// The same, with its origin at one of the `board_corners`.
Sighting from_corner(const Sighting& seen, int corner);

// Of a real set.
Sighting in_mirror(const Sighting& seen);

}  // namespace chesslens
