// The letters and digits printed along a board's edges, inside or outside its squares.
#pragma once

#include "core/vision/network.hpp"
#include "orient.hpp"

namespace chesslens {

constexpr int strip_width = 320;
constexpr int strip_height = 48;

// 4 × 3 × height × width. Each strip runs from one of the `board_corners` to the next, with the outside at its top.
Tensor edge_strips(const Photo& photo, const BoardToPhoto& plane);

// How much better the signs fit each corner's being a8 than they fit a bare edge.
Task<CornerLogLikelihoods> fit_of_coordinates(const Photo& photo, BoardToPhoto plane, Network& reader);

// The same, less what noise may do. Near zero where there are none.
Task<CornerLogLikelihoods> read_coordinates(const Photo& photo, BoardToPhoto plane, Network& reader);

}  // namespace chesslens
