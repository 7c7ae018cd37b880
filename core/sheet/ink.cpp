#include "ink.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <span>

namespace chesslens {

namespace {
constexpr int paper_step_pixels = 16;
// Keep the noise of a dark or an empty view from being stretched into writing.
constexpr float paper_floor_levels = 20;
constexpr float least_half_contrast = 0.04;
}  // namespace

cv::Mat ink_of(const cv::Mat& colour) {
  cv::Mat1b ink(colour.size());
  const int channels = colour.channels();
  for (int row = 0; row < ink.rows; ++row) {
    const uchar* pixel = colour.ptr(row);
    for (uchar& grey : std::span(ink[row], ink.cols)) {
      // Half brightness, and half the darkest channel, which is where a pale green or red pen shows.
      grey = (pixel[0] + 2 * pixel[1] + pixel[2] + 4 * std::min({pixel[0], pixel[1], pixel[2]})) / 8;
      pixel += channels;
    }
  }
  return ink;
}

void append_contrast(const cv::Mat1b& view, std::vector<float>& values) {
  cv::Mat1b paper;
  cv::resize(view, paper, view.size() / paper_step_pixels, 0, 0, cv::INTER_AREA);
  cv::resize(paper, paper, view.size());
  values.resize(values.size() + view.total());
  const std::span contrasts = std::span(values).last(view.total());
  float total = 0;
  for (size_t index = 0; index < contrasts.size(); ++index) {
    const float level = paper.data[index];
    contrasts[index] = (static_cast<float>(view.data[index]) - level) / (level + paper_floor_levels);
    total += std::abs(contrasts[index]);
  }
  const float half = least_half_contrast + 2 * total / static_cast<float>(contrasts.size());
  for (float& contrast : contrasts) contrast = 3 * contrast / (half + std::abs(contrast));
}

}  // namespace chesslens
