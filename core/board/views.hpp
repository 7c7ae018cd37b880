// Several views of one position, weighed together.
#pragma once

#include <span>

#include "sighting.hpp"

namespace chesslens {

enum class Mirrors : std::uint8_t { no, yes };

// `other` on the grid of `reference`: turned, and mirrored or with the sides swapped if that fits better.
Sighting lined_up(const Sighting& other, const Sighting& reference, Mirrors mirrors = Mirrors::yes);

struct Dispute {
  std::bitset<64> squares;  // of which each is sure, and differently
  bool is_other_position = false;
};

// Of two on one grid.
Dispute dispute_between(const Sighting& one, const Sighting& other);

// In radians, as seen from the middle of the board.
double angle_between(const cv::Vec3d& one_eye, const cv::Vec3d& other_eye);

// The first of the views, with the evidence of all. They are on one grid. Copies of a view add nothing to it.
Sighting combined(std::span<const Sighting> views);

}  // namespace chesslens
