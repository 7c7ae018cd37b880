#include "given_corners.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "homography_fit.hpp"

namespace chesslens {

namespace {
// Of the parallelogram at each corner. Below this, a square is not even a pixel.
constexpr double least_area_pixels = 64;
}  // namespace

BoardToPhoto plane_from(GivenCorners corners) {
  auto& points = corners.points;
  if (!corners.named) {
    PhotoPoint middle;
    for (const PhotoPoint point : points) middle = {middle.x + point.x / 4, middle.y + point.y / 4};
    std::ranges::sort(points, {}, [&](PhotoPoint point) { return std::atan2(point.y - middle.y, point.x - middle.x); });
  }
  std::array<double, 4> turns{};
  for (size_t index = 0; index < 4; ++index) {
    const PhotoPoint a = points[index];
    const PhotoPoint b = points[(index + 1) % 4];
    const PhotoPoint c = points[(index + 2) % 4];
    turns[index] = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
  }
  // Named corners run anticlockwise in a mirrored photo, which a front camera takes.
  const bool is_convex = std::ranges::min(turns) > least_area_pixels || std::ranges::max(turns) < -least_area_pixels;
  if (!is_convex) {
    throw Error(ErrorCode::invalid_argument,
                "The corners do not outline a board. Give the four outer corners of the 8×8 area.");
  }
  return plane_through(points);
}

}  // namespace chesslens
