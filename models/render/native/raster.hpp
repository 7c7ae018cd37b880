// Filling triangles and reading textures.
#pragma once

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>

namespace chesslens::render {

// Calls `plot(x, y, z, weight of b, weight of c)` for every pixel centre inside a triangle of (x, y, z) corners.
template <typename Plot>
void fill_triangle(const cv::Vec3f& a, const cv::Vec3f& b, const cv::Vec3f& c, cv::Size size, const Plot& plot) {
  const int left = std::max(0, cvCeil(std::min({a[0], b[0], c[0]}) - 0.5F));
  const int right = std::min(size.width - 1, cvFloor(std::max({a[0], b[0], c[0]}) - 0.5F));
  if (left > right) return;
  const int top = std::max(0, cvCeil(std::min({a[1], b[1], c[1]}) - 0.5F));
  const int bottom = std::min(size.height - 1, cvFloor(std::max({a[1], b[1], c[1]}) - 0.5F));
  if (top > bottom) return;
  const cv::Vec3f ab = b - a;
  const cv::Vec3f ac = c - a;
  const float area = ab[0] * ac[1] - ab[1] * ac[0];
  if (std::abs(area) < 1e-7F) return;
  const float inverse = 1 / area;
  for (int y = top; y <= bottom; ++y) {
    const float dy = static_cast<float>(y) + 0.5F - a[1];
    for (int x = left; x <= right; ++x) {
      const float dx = static_cast<float>(x) + 0.5F - a[0];
      const float u = (dx * ac[1] - dy * ac[0]) * inverse;
      const float v = (dy * ab[0] - dx * ab[1]) * inverse;
      if (std::min({u, v, 1 - u - v}) >= -1e-4F) plot(x, y, a[2] + u * ab[2] + v * ac[2], u, v);
    }
  }
}

// Bilinear, with pixel centres at halves, clamped at the edges.
template <typename Value, int Channels>
cv::Vec<float, Channels> sample(const cv::Mat_<cv::Vec<Value, Channels>>& map, float x, float y) {
  x = std::clamp(x - 0.5F, 0.F, static_cast<float>(map.cols) - 1.01F);
  y = std::clamp(y - 0.5F, 0.F, static_cast<float>(map.rows) - 1.01F);
  const int column = static_cast<int>(x);
  const int row = static_cast<int>(y);
  const float u = x - static_cast<float>(column);
  const float v = y - static_cast<float>(row);
  const auto* above = map[row] + column;
  const auto* below = map[row + 1] + column;
  cv::Vec<float, Channels> mix;
  for (int i = 0; i < Channels; ++i) {
    mix[i] = (1 - v) * ((1 - u) * above[0][i] + u * above[1][i]) + v * ((1 - u) * below[0][i] + u * below[1][i]);
  }
  return mix;
}

inline cv::Vec3f unit(const cv::Vec3f& vector) { return vector * (1 / std::sqrt(vector.dot(vector) + 1e-12F)); }

}  // namespace chesslens::render
