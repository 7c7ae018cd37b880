#include "illustrations.hpp"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>

namespace chesslens {

namespace {

constexpr int pixels_per_sample = 2;
// Less than the palest dark squares differ from their paper.
constexpr double least_share_of_darkest_ink = 0.055;
constexpr double noise_levels = 2;
// Joins the strokes of hatching, and squares that meet only at a corner.
constexpr int widest_gap_samples = 9;
// Ten pixels a square, which is too small to read.
constexpr int least_board_samples = 80 / pixels_per_sample;

int commonest_level(const cv::Mat1b& grey) {
  std::array<int, 256> counts{};
  for (const uchar level : grey) ++counts[level];
  return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
}

}  // namespace

std::vector<cv::Rect2d> illustrations_on(const Photo& page) {
  if ((page.size() / pixels_per_sample).empty()) return {};
  const cv::Mat1b grey = page.halved_grey();
  cv::Mat1b difference;
  cv::absdiff(grey, commonest_level(grey), difference);
  cv::Mat1b ink = difference > std::max(noise_levels, least_share_of_darkest_ink * cv::norm(difference, cv::NORM_INF));
  cv::dilate(ink, ink, cv::Mat1b::ones(1, widest_gap_samples));

  cv::Mat1i labels;
  cv::Mat1i bounds;
  cv::Mat1d centres;
  const int count = cv::connectedComponentsWithStats(ink, labels, bounds, centres);
  std::vector<cv::Rect2d> found;
  for (int blot = 1; blot < count; ++blot) {
    const cv::Rect2d area(bounds(blot, cv::CC_STAT_LEFT), bounds(blot, cv::CC_STAT_TOP),
                          bounds(blot, cv::CC_STAT_WIDTH), bounds(blot, cv::CC_STAT_HEIGHT));
    if (std::min(area.width, area.height) < least_board_samples) continue;
    const cv::Point2d spread(cvFloor(widest_gap_samples / 2.0), 0);
    found.emplace_back((area.tl() + spread) * pixels_per_sample, (area.br() - spread) * pixels_per_sample);
  }
  return found;
}

}  // namespace chesslens
