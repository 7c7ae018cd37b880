// Medians of lists that are not empty.
#pragma once

#include <algorithm>
#include <opencv2/core.hpp>
#include <vector>

namespace chesslens {

// The value that this share of the others is below.
template <typename Value>
Value quantile(std::vector<Value> values, double share) {
  const auto place = values.begin() + std::min<std::ptrdiff_t>(cvFloor(share * std::ssize(values)), values.size() - 1);
  std::ranges::nth_element(values, place);
  return *place;
}

template <typename Value>
Value median(std::vector<Value> values) {
  return quantile(std::move(values), 0.5);
}

// Channel by channel.
inline cv::Vec3f median_colour(const std::vector<cv::Vec3f>& colours) {
  cv::Vec3f middle;
  for (int channel = 0; channel < 3; ++channel) {
    std::vector<float> levels(colours.size());
    std::ranges::transform(colours, levels.begin(), [&](const cv::Vec3f& colour) { return colour[channel]; });
    middle[channel] = median(std::move(levels));
  }
  return middle;
}

}  // namespace chesslens
