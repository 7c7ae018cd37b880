// What stands out from a page's text, found with no network.
#pragma once

#include <vector>

#include "core/vision/photo.hpp"

namespace chesslens {

// The bounds of all ink that hangs together over enough of the page to hold a board. A clean page of text has none,
// and a photo is mostly one.
std::vector<cv::Rect2d> illustrations_on(const Photo& page);

}  // namespace chesslens
