// Corners, boxes and squares as JavaScript has them.
#pragma once

#include <optional>

#include "core/classic/arrangement.hpp"
#include "core/vision/given_corners.hpp"
#include "script.hpp"

namespace chesslens {

// From named corners, a list of four points, or `undefined`.
std::optional<GivenCorners> corners_from(const val& given);

val named_corners(const std::array<PhotoPoint, 4>& corners);
val box_record(const Box& box);
val square_names(const std::vector<int>& squares);
val colours(const Sides& sides);

}  // namespace chesslens
