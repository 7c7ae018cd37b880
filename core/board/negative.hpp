// Tells a diagram from its negative, which a reader's night mode shows.
#pragma once

#include "core/vision/photo.hpp"

namespace chesslens {

// The log odds that light and dark are swapped. In `upright`, the pieces stand upright.
double negative_log_odds(const Photo& photo, const BoardToPhoto& upright);

}  // namespace chesslens
