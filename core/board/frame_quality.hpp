// What a tracked frame is worth, before any square of it is read.
#pragma once

#include "core/vision/photo.hpp"

namespace chesslens {

struct FrameQuality {
  double sharpness = 0;  // about 0.25 for a smear, and 0.6 or more for crisp seams
  double pixels_per_square = 0;
  cv::Mat1f thumbnail;  // of the squared-up board, whatever the exposure
};

FrameQuality quality_of(const Photo& frame, const BoardToPhoto& plane);

// By more than the camera's own movement explains: a hand, a moved piece, another board.
bool has_changed(const FrameQuality& before, const FrameQuality& after, double moved_radians);

}  // namespace chesslens
