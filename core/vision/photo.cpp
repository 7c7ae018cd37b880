#include "photo.hpp"

#include <opencv2/imgproc.hpp>

namespace chesslens {

namespace {

// Bilinear sampling stays clean up to about this many source pixels a view pixel.
constexpr double max_pixels_per_sample = 1.6;

// Keeps the noise of a flat view from being stretched into a pattern.
constexpr double spread_floor_levels = 8;

}  // namespace

bool Photo::contains(PhotoPoint point, double margin) const {
  return point.x >= -margin && point.y >= -margin && point.x <= size().width + margin &&
         point.y <= size().height + margin;
}

Photo Photo::negative() const {
  Photo other = *this;
  other.is_negative_ = !is_negative_;
  return other;
}

bool Photo::add_level() const {
  const cv::Size half = levels_.back().size() / 2;
  if (half.empty()) return false;
  cv::Mat halved;
  cv::resize(levels_.back()(cv::Rect({}, half * 2)), halved, half, 0, 0, cv::INTER_AREA);
  levels_.push_back(halved);
  return true;
}

cv::Mat1b Photo::halved_grey() const {
  CV_Assert(levels_.size() > 1 || add_level());
  cv::Mat grey = levels_[1];
  if (grey.channels() > 1) cv::cvtColor(grey, grey, grey.channels() == 3 ? cv::COLOR_RGB2GRAY : cv::COLOR_RGBA2GRAY);
  return is_negative_ ? ~grey : grey;
}

cv::Mat Photo::warp(const ViewToPhoto& view, cv::Size size) const {
  const double pixels_per_sample = std::sqrt(std::abs(view.area_scale({size.width / 2.0, size.height / 2.0})));
  size_t level = 0;
  double scale = 1;
  while (pixels_per_sample * scale > max_pixels_per_sample) {
    if (level + 1 == levels_.size() && !add_level()) break;
    ++level;
    scale /= 2;
  }
  // OpenCV puts pixel centres on whole numbers.
  const auto to_level = scale_and_shift<PhotoSpace, PhotoSpace>(scale, -0.5, -0.5) * view *
                        scale_and_shift<ViewSpace, ViewSpace>(1, 0.5, 0.5);
  cv::Mat warped;
  cv::warpPerspective(levels_[level], warped, to_level.matrix, size, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                      cv::BORDER_CONSTANT, cv::Scalar::all(128));
  if (is_negative_) cv::bitwise_not(warped, warped);
  return warped;
}

cv::Mat3b Photo::warp_to_rgb(const ViewToPhoto& view, cv::Size size) const {
  cv::Mat warped = warp(view, size);
  if (warped.channels() != 3)
    cv::cvtColor(warped, warped, warped.channels() == 1 ? cv::COLOR_GRAY2RGB : cv::COLOR_RGBA2RGB);
  return warped;
}

cv::Mat1b Photo::coverage(const ViewToPhoto& view, cv::Size size) const {
  const double blur = std::max(std::sqrt(std::abs(view.area_scale({size.width / 2.0, size.height / 2.0}))), 1.0);
  cv::Mat1b mask(size, 255);
  const cv::Size2d far = size;
  const std::array<ViewPoint, 4> corners{{{0, 0}, {far.width, 0}, {far.width, far.height}, {0, far.height}}};
  if (std::ranges::all_of(corners, [&](ViewPoint corner) { return contains(view(corner), -blur); })) return mask;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) mask(y, x) = contains(view({x + 0.5, y + 0.5}), -blur) ? 255 : 0;
  }
  return mask;
}

cv::Mat Photo::warp_finely(const ViewToPhoto& view, cv::Size size) const {
  cv::Mat warped;
  cv::resize(warp(view * scale_and_shift<ViewSpace, ViewSpace>(0.5, 0, 0), size * 2), warped, size, 0, 0,
             cv::INTER_AREA);
  return warped;
}

Exposure measure_exposure(const cv::Mat& view) {
  cv::Scalar mean;
  cv::Scalar deviation;
  cv::meanStdDev(view, mean, deviation);
  return {static_cast<float>((mean[0] + mean[1] + mean[2]) / 3),
          static_cast<float>((deviation[0] + deviation[1] + deviation[2]) / 3 + spread_floor_levels)};
}

void append_planes(const cv::Mat& view, Exposure exposure, std::vector<float>& values) {
  std::vector<cv::Mat> planes;
  cv::split(view, planes);
  for (int colour = 0; colour < 3; ++colour) {
    values.resize(values.size() + view.total());
    cv::Mat target(view.size(), CV_32F, &values[values.size() - view.total()]);
    planes[colour].convertTo(target, CV_32F, 1 / exposure.spread, -exposure.mean / exposure.spread);
  }
}

}  // namespace chesslens
