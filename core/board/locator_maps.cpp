#include "locator_maps.hpp"

#include <algorithm>
#include <functional>
#include <opencv2/imgproc.hpp>

#include "core/vision/odds.hpp"

namespace chesslens {

namespace {

constexpr double least_crossing_probability = 0.15;
constexpr size_t most_crossings = 2500;  // thirty boards' worth
// These show the most crossings of rendered boards that keep a tenth of their contrast.
constexpr int surroundings_pixels = 21;
constexpr float faint_spread_levels = 5;
constexpr float most_spreads = 1.5;

}  // namespace

Tensor locator_input(const Photo& photo, const ViewToPhoto& view, cv::Size size) {
  const cv::Mat pixels = photo.warp(view, size);
  Tensor input{{1, 3, size.height, size.width}, {}};
  append_planes(pixels, measure_exposure(pixels), input.values);
  return input;
}

Tensor faint_locator_input(const Photo& photo, const ViewToPhoto& view, cv::Size size) {
  const cv::Mat3b pixels = photo.warp_to_rgb(view, size);
  cv::Mat3b surroundings;
  cv::medianBlur(pixels, surroundings, surroundings_pixels);
  cv::Mat differences;
  cv::subtract(pixels, surroundings, differences, cv::noArray(), CV_16S);
  Tensor input{{1, 3, size.height, size.width}, {}};
  append_planes(differences, {0, faint_spread_levels}, input.values);
  for (float& value : input.values) value = std::clamp(value, -most_spreads, most_spreads);
  return input;
}

LocatorMaps::LocatorMaps(Tensor output)
    : values_(std::move(output.values)), height_(output.shape.at(2)), width_(output.shape.at(3)) {
  CV_Assert(std::ssize(values_) == static_cast<std::ptrdiff_t>(channel_count) * height_ * width_);
}

float LocatorMaps::cell(Channel channel, int x, int y) const { return values_[(channel * height_ + y) * width_ + x]; }

float LocatorMaps::value(Channel channel, ViewPoint point) const {
  return cell(channel, static_cast<int>(point.x / locator_stride), static_cast<int>(point.y / locator_stride));
}

bool LocatorMaps::contains(ViewPoint point) const {
  return point.x >= 0 && point.y >= 0 && point.x < width_ * locator_stride && point.y < height_ * locator_stride;
}

double LocatorMaps::probability(Channel channel, ViewPoint point) const {
  return contains(point) ? sigmoid(value(channel, point)) : 0;
}

bool LocatorMaps::is_peak(int x, int y) const {
  for (int row = std::max(y - 1, 0); row <= std::min(y + 1, height_ - 1); ++row) {
    for (int column = std::max(x - 1, 0); column <= std::min(x + 1, width_ - 1); ++column) {
      // Of equal neighbours, the first is the peak.
      if (std::pair(cell(crossing, column, row), y * width_ + x) >
          std::pair(cell(crossing, x, y), row * width_ + column)) {
        return false;
      }
    }
  }
  return true;
}

std::vector<Crossing> LocatorMaps::crossings() const {
  std::vector<Crossing> found;
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      if (!is_peak(x, y)) continue;
      const double strength = sigmoid(cell(crossing, x, y));
      if (strength < least_crossing_probability) continue;
      found.push_back(
          {{(x + 0.5 + cell(offset_x, x, y)) * locator_stride, (y + 0.5 + cell(offset_y, x, y)) * locator_stride},
           strength});
    }
  }
  std::ranges::stable_sort(found, std::greater(), &Crossing::strength);
  found.resize(std::min(found.size(), most_crossings));
  return found;
}

std::vector<Lean> LocatorMaps::leans() const {
  const auto to_view = close_view_to_board.inverse();
  std::vector<Lean> found;
  for (int square = 0; square < 64; ++square) {
    const ViewPoint at = to_view(square_centre(square));
    found.push_back(
        {square_centre(square), {value(lean_x, at), value(lean_y, at)}, std::exp(value(lean_log_error, at))});
  }
  return found;
}

bool LocatorMaps::shows_diagram() const {
  const auto to_view = close_view_to_board.inverse();
  double logits = 0;
  for (int square = 0; square < 64; ++square) logits += value(flat, to_view(square_centre(square)));
  return logits > 0;
}

}  // namespace chesslens
