#pragma once

#include <bitset>
#include <cstdint>
#include <span>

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
  std::bitset<64> covered;    // by something that is no piece
  cv::Mat1f features;         // a row each; zeros for a square so plainly empty that it got no close look
  bool sides_guessed = false;
  bool is_diagram = false;
};

// With odds and `unseen`, from a classifier's 13 logits a square.
SquareScores scores_from(const Tensor& logits, const Photo& photo, const BoardToPhoto& plane);

Box clipped(const Box& box, cv::Size size);

enum class Mirror : std::uint8_t { no, yes };

// In a mirror, the boxes mean nothing.
Task<SquareScores> classify_squares(const Photo& photo, const Camera& camera, Network& classifier,
                                    Mirror mirror = Mirror::no);

}  // namespace chesslens
