#pragma once

#include <bitset>
#include <cstdint>
#include <span>

#include "core/vision/camera.hpp"
#include "core/vision/network.hpp"
#include "core/vision/photo.hpp"
#include "crops.hpp"
#include "odds.hpp"

namespace chesslens {

// By square of the camera's plane.
struct SquareScores {
  BoardOdds odds{};
  std::array<Box, 64> boxes;         // of the piece, if there is one
  std::array<double, 64> heights{};  // of the piece in squares, or 0 where the view does not tell
  std::bitset<64> unseen;            // outside the photo
  std::bitset<64> covered;           // by something that is no piece
  cv::Mat1f features;                // a row each; zeros where the square is plainly empty, or holds a plain pawn
  bool sides_guessed = false;
  bool is_diagram = false;
};

// With odds and `unseen`, from a classifier's 13 logits a square.
SquareScores scores_from(const Tensor& logits, const Photo& photo, const BoardToPhoto& plane);

Box clipped(const Box& box, cv::Size size);

struct ClassifyOptions {
  std::bitset<64> wanted = ~0ULL;  // the others count as `unseen`
  bool needs_features = false;     // of plain pawns too
  bool in_mirror = false;
};

// The few squares that stay in doubt get a second look, most of them a closer one at the head.
Task<SquareScores> classify_squares(const Photo& photo, const Camera& camera, Network& classifier,
                                    ClassifyOptions options = {});

}  // namespace chesslens
