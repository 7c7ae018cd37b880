// What stands on the grid, and what else the picture says about how to take it.
#pragma once

#include "locate.hpp"
#include "orient.hpp"
#include "own_set.hpp"

namespace chesslens {

struct Sighting {
  BoardToPhoto plane;
  SquareScores scores;
  Hints hints;
  // Of a real set.
  cv::Vec3d eye{};
  bool is_mirrored = false;  // then `plane` runs anticlockwise
  // Of a diagram.
  BoardToPhoto upright{};
  bool is_printed = false;
  bool is_negative = false;
  double sides_log_odds = 0;  // by their looks alone, that White and Black are the right way round
};

// `set` is empty for one that has not been learned.
Task<Sighting> see_set(const Photo& photo, Camera camera, Network& classifier, const SetWeights& set);

// A negative is read as its positive.
Task<Sighting> see_diagram(const Photo& photo, BoardToPhoto plane, Network& classifier);

double expected_mistakes(const Sighting& seen);

}  // namespace chesslens
