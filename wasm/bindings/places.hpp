// Pictures, and the corners, boxes and squares in them, as JavaScript has them.
#pragma once

#include "conversion.hpp"
#include "core/classic/arrangement.hpp"
#include "core/vision/given_corners.hpp"

namespace chesslens {

// RGBA. The pixels stay in JavaScript until `copy` is called, where running out of memory can be caught.
struct Pixels {
  val object;
  static Pixels of(const cv::Mat& rgba);
  [[nodiscard]] cv::Mat copy() const;
};

template <>
struct Conversion<Pixels> {
  static std::string name() { return "{ data: Uint8Array | Uint8ClampedArray; width: number; height: number }"; }
  static val to(const Pixels& pixels) { return pixels.object; }
  static Pixels from(const val& object) { return {object}; }
};

struct Corners {
  PhotoPoint a8, h8, h1, a1;
  static Corners of(const std::array<PhotoPoint, 4>& points) { return {points[0], points[1], points[2], points[3]}; }
  [[nodiscard]] GivenCorners given() const { return {{a8, h8, h1, a1}, true}; }
};

template <>
struct Conversion<GivenCorners> {
  static std::string name() { return "Corners | Point[]"; }
  static val to(const GivenCorners& corners);
  static GivenCorners from(const val& corners);
};

std::vector<std::string> square_names(const std::vector<int>& squares);
// 64 of `.`, `w` and `b`.
std::string colours(const Sides& sides);

}  // namespace chesslens
