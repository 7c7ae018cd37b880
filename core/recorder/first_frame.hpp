// Where a recording begins.
#pragma once

#include "core/camera/calibration.hpp"

namespace chesslens {

// What the caller knows beforehand. The corners are in shares of the frame's width and height.
struct CameraSetup {
  struct Calibrated {
    Looks looks;
    BoardToFrame plane;
  };
  std::optional<Calibrated> camera;
  std::optional<GivenCorners> corners;
};

void fields(Archive& archive, CameraSetup& setup);

// The setup's own camera if the frame bears it out, or else one that is learned from the frame and from `sides`.
// Throws `no-board` or `invalid-argument`.
CameraSetup::Calibrated calibrate_on(const Photo& frame, const Sides& sides, const CameraSetup& setup);

}  // namespace chesslens
