// The mark beside a diagram that says whose move it is: a white or black triangle, square or disc, or a W or a B.
#pragma once

#include <optional>
#include <vector>

#include "core/chess/placement.hpp"
#include "margin.hpp"

namespace chesslens {

// In `upright`, the pieces stand upright. Nothing, if there is no mark or there are marks of both colours.
// The `others` of the page's boards keep what is nearer to them.
std::optional<Colour> marked_turn(const Margin& margin, const BoardToPhoto& upright, bool is_printed,
                                  const std::vector<cv::Rect2d>& others);

}  // namespace chesslens
