// Tells ink from paper, whatever the pen and the light.
#pragma once

#include <opencv2/core.hpp>
#include <vector>

namespace chesslens {

// One channel in which ink of any colour is dark.
cv::Mat ink_of(const cv::Mat& colour);

// Appends each pixel's contrast with the paper round it, scaled so that pencil counts nearly as much as print.
void append_contrast(const cv::Mat1b& view, std::vector<float>& values);

}  // namespace chesslens
