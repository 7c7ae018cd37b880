// One line of type, as the caption's network sees it and spells it.
#pragma once

#include <string_view>
#include <vector>

#include "core/vision/photo.hpp"

namespace chesslens {

constexpr int type_line_height = 24;
// The network gives one set of logits for each so many columns.
constexpr int type_step_pixels = 4;

// In the order of the network's outputs, after the blank. The first is a space, and the second any other sign or
// picture. A Cyrillic letter that looks like a Latin one is that Latin one. △ and ▲ stand for any triangle or square.
const std::vector<std::string_view>& type_signs();

// Two by two: a Latin letter, and the Cyrillic one that looks like it.
const std::vector<std::string_view>& lookalike_signs();

// 0 for the ground and about 1 for type, be that darker or lighter. `bounds` are those of the ink, in squares. The
// width is a whole number of steps.
cv::Mat1f cut_type_line(const Photo& photo, const BoardToPhoto& plane, const cv::Rect2d& bounds);

}  // namespace chesslens
