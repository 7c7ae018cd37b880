#include "frame_quality.hpp"

#include <opencv2/imgproc.hpp>

namespace chesslens {

namespace {

constexpr int view_side = 192;
// A crisp step has as much energy over this many pixels as over one, for each pixel. A ramp has more.
constexpr int long_step_pixels = 4;
constexpr int thumbnail_side = 16;
constexpr double spread_floor_levels = 8;
constexpr double changed_cell_spreads = 0.6;
// The tops of the pieces slide over the squares.
constexpr double parallax_spreads_per_radian = 15;
constexpr int least_changed_cells = 2;

double sharpness_along(const cv::Mat1b& view, cv::Point direction) {
  const auto energy = [&](int pixels) {
    const cv::Rect first({}, view.size() - cv::Size(long_step_pixels, long_step_pixels));
    return cv::norm(view(first), view(first + pixels * direction), cv::NORM_L2SQR);
  };
  return long_step_pixels * energy(1) / (energy(long_step_pixels) + 1);
}

}  // namespace

FrameQuality quality_of(const Photo& frame, const BoardToPhoto& plane) {
  const auto view = plane * scale_and_shift<ViewSpace, BoardSpace>(8.0 / view_side, 0, 0);
  cv::Mat1b grey;
  cv::cvtColor(frame.warp_to_rgb(view, {view_side, view_side}), grey, cv::COLOR_RGB2GRAY);
  FrameQuality quality;
  // A shake smears one way only.
  quality.sharpness = std::min(sharpness_along(grey, {1, 0}), sharpness_along(grey, {0, 1}));
  quality.pixels_per_square = std::sqrt(std::abs(plane.area_scale({4, 4})));
  cv::resize(grey, grey, {thumbnail_side, thumbnail_side}, 0, 0, cv::INTER_AREA);
  cv::Scalar mean;
  cv::Scalar deviation;
  cv::meanStdDev(grey, mean, deviation);
  const double spread = deviation[0] + spread_floor_levels;
  grey.convertTo(quality.thumbnail, CV_32F, 1 / spread, -mean[0] / spread);
  return quality;
}

bool has_changed(const FrameQuality& before, const FrameQuality& after, double moved_radians) {
  const double least = changed_cell_spreads + parallax_spreads_per_radian * moved_radians;
  return cv::countNonZero(cv::abs(before.thumbnail - after.thumbnail) > least) >= least_changed_cells;
}

}  // namespace chesslens
