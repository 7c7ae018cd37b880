// The shapes by which books say whose move it is.
#pragma once

#include <cstdint>
#include <opencv2/core.hpp>
#include <optional>

namespace chesslens {

enum class MarkShape : std::uint8_t { triangle, square, disc, letter_w, letter_b };

// `ink` is the mask of one connected, upright blot, cut to its bounds.
std::optional<MarkShape> shape_of_mark(const cv::Mat1b& ink);

// The mask of what lies well inside the blot's outline.
cv::Mat1b inside_of_mark(const cv::Mat1b& ink);

}  // namespace chesslens
