// For a fixed camera, corners pass in shares of the frame's width and height.
#pragma once

#include "core/camera/calibration.hpp"
#include "places.hpp"

namespace chesslens {

struct SavedCamera {
  Corners corners;  // those of the last sample
  Bytes data;
};

std::unique_ptr<FixedCamera> open_camera(const SavedCamera& saved);

inline Corners corners_in_shares(const BoardToFrame& plane) {
  return Corners::of(corners_of(frame_to_photo({1, 1}) * plane));
}

}  // namespace chesslens
