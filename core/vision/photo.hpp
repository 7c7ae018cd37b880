#pragma once

#include <vector>

#include "geometry.hpp"

namespace chesslens {

// Grey, RGB or RGBA pixels that someone else owns, and the halved copies that keep a shrinking warp from aliasing.
class Photo {
 public:
  explicit Photo(const cv::Mat& pixels) : levels_{pixels} {}

  [[nodiscard]] cv::Size size() const { return levels_[0].size(); }
  [[nodiscard]] bool contains(PhotoPoint point, double margin = 0) const;

  // Its views have light and dark swapped. It shares the pixels.
  [[nodiscard]] Photo negative() const;

  // Mid-grey wherever the view leaves the photo.
  [[nodiscard]] cv::Mat warp(const ViewToPhoto& view, cv::Size size) const;

  [[nodiscard]] cv::Mat3b warp_to_rgb(const ViewToPhoto& view, cv::Size size) const;

  // The mask of the view's pixels that have none of that grey in them.
  [[nodiscard]] cv::Mat1b coverage(const ViewToPhoto& view, cv::Size size) const;

  // Four samples a pixel, for thin lines in a view that squeezes one way more than the other.
  [[nodiscard]] cv::Mat warp_finely(const ViewToPhoto& view, cv::Size size) const;

  // Of a photo with two pixels or more each way.
  [[nodiscard]] cv::Mat1b halved_grey() const;

 private:
  // False if the last level is too small.
  bool add_level() const;

  mutable std::vector<cv::Mat> levels_;
  bool is_negative_ = false;
};

// The brightness and contrast that a network's input is divided out by.
struct Exposure {
  float mean;
  float spread;
};

Exposure measure_exposure(const cv::Mat& view);

// Appends the red, green and blue planes of a view.
void append_planes(const cv::Mat& view, Exposure exposure, std::vector<float>& values);

}  // namespace chesslens
