// The letters and digits printed along a board's edges, inside or outside its squares.
#pragma once

#include <optional>
#include <span>

#include "core/vision/network.hpp"
#include "orient.hpp"

namespace chesslens {

constexpr int strip_width = 320;
constexpr int strip_height = 48;

// 4 × 3 × height × width. Each strip runs from one of the `board_corners` to the next, with the outside at its top.
Tensor edge_strips(const Photo& photo, const BoardToPhoto& plane);

// Those of one view, which are read at most once in each direction.
struct Edges {
  Photo photo;
  BoardToPhoto plane;
  std::array<std::optional<CornerLogLikelihoods>, 2> fits{};  // as they are, and in a mirror
};

// How much better the signs fit each corner's being a8 than they fit a bare edge. The views are on one grid.
Task<CornerLogLikelihoods> fit_of_coordinates(std::span<Edges> views, bool in_mirror, Network& reader);

// A fit, less what noise may do. Near zero where there are no coordinates.
CornerLogLikelihoods above_noise(CornerLogLikelihoods fit);

// Both, for one view.
Task<CornerLogLikelihoods> read_coordinates(const Photo& photo, BoardToPhoto plane, Network& reader);

}  // namespace chesslens
