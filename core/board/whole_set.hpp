// A set has six shapes, the same in both colours.
#pragma once

#include "classify.hpp"

namespace chesslens {

// Favours for each piece the name of those that are as tall as it is, and disfavours that of those that are not.
// No king is shorter than another. Whether a square holds a piece, and of which side, stays as it was.
BoardOdds named_together(const SquareScores& scores, const cv::Vec3d& eye);

}  // namespace chesslens
