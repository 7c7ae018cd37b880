#pragma once

#include <bitset>

#include "core/vision/camera.hpp"
#include "core/vision/network.hpp"
#include "core/vision/photo.hpp"
#include "odds.hpp"

namespace chesslens {

// By square of the camera's plane.
struct SquareScores {
  BoardOdds odds{};
  std::array<Box, 64> boxes;  // of the piece, if there is one
  std::bitset<64> unseen;     // outside the photo
};

Task<SquareScores> classify_squares(const Photo& photo, const Camera& camera, Network& classifier);

}  // namespace chesslens
