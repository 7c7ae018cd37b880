// What is printed round a diagram, as separate blots of ink.
#pragma once

#include <vector>

#include "core/vision/photo.hpp"

namespace chesslens {

struct Blot {
  cv::Rect2d bounds;  // in squares
  cv::Mat1b ink;      // a mask of its bounds
  cv::Mat3b pixels;   // what lies there
  double ground = 0;  // the grey level round it
};

struct Margin {
  std::vector<Blot> blots;
  // The grey levels of the diagram's black and white.
  double black = 0;
  double white = 0;
};

// Ink is whatever is clearly darker or lighter than the ground.
Margin margin_of(const Photo& photo, const BoardToPhoto& plane);

// Whether something with these bounds may go on beyond what `margin_of` looks at.
bool is_cut_by_margin(const cv::Rect2d& bounds);

}  // namespace chesslens
