// Sets whose sides are two colours, such as green and orange, of which neither is plainly the lighter.
#pragma once

#include "core/vision/camera.hpp"
#include "core/vision/photo.hpp"
#include "odds.hpp"

namespace chesslens {

// Whether the pieces' looks leave it open which side is White.
bool sides_are_open(const Photo& photo, const Camera& camera, const BoardOdds& on_grid);

// With a `chance` below 1, it is a blend of the two ways round.
BoardOdds with_sides_swapped(const BoardOdds& odds, double chance = 1);

}  // namespace chesslens
