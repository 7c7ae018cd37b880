// The mark beside a diagram that says whose move it is: a white or black triangle, square or disc, or a W or a B.
#pragma once

#include <optional>
#include <vector>

#include "margin.hpp"
#include "sighting.hpp"

namespace chesslens {

// Nothing, if there is no mark or there are marks of both colours. The `others` of the page's boards keep what is
// nearer to them.
Task<std::optional<Colour>> marked_turn(const Photo& positive, const Sighting& seen, const Margin& margin,
                                        const std::vector<cv::Rect2d>& others, Network& reader);

}  // namespace chesslens
