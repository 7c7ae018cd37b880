// Finds the lines of type among the blots round a diagram.
#pragma once

#include "margin.hpp"
#include "text_lines.hpp"

namespace chesslens {

// They have bounds, and no words yet. Coordinates are left out, and so is what lies on the `others` of a page's boards.
TextLines inked_lines(const Margin& margin, const std::vector<cv::Rect2d>& others);

}  // namespace chesslens
