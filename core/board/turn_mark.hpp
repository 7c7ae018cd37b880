// The mark beside a diagram that says whose move it is: a white or black triangle, square or disc, or a W or a B.
#pragma once

#include <optional>
#include <span>

#include "core/chess/placement.hpp"
#include "core/vision/photo.hpp"

namespace chesslens {

// In `upright`, the pieces stand upright. Nothing, if there is no mark or there are marks of both colours.
// The page's `boards`, which may include this one, keep what is nearer to them.
std::optional<Colour> marked_turn(const Photo& photo, const BoardToPhoto& upright, bool is_printed,
                                  std::span<const BoardToPhoto> boards);

}  // namespace chesslens
