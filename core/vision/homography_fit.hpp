#pragma once

#include <optional>
#include <span>

#include "geometry.hpp"

namespace chesslens {

struct Match {
  BoardPoint board;
  ViewPoint view;
  double weight = 1;
};

// Weighted least squares. Three matches are enough, and give an affine map: perspective has to be earned.
std::optional<Homography<BoardSpace, ViewSpace>> fit_homography(std::span<const Match> matches);

// From the board's corners, in the order of `board_corners`.
BoardToPhoto plane_through(const std::array<PhotoPoint, 4>& corners);

}  // namespace chesslens
