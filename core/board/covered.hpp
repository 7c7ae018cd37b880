// Finds what a hand, or anything else that is no piece, hides in a single photo.
#pragma once

#include "classify.hpp"

namespace chesslens {

// The squares of the camera's plane on which a piece could stand unseen, or half seen.
std::bitset<64> squares_under_cover(const Photo& photo, const Camera& camera, const SquareScores& scores);

}  // namespace chesslens
