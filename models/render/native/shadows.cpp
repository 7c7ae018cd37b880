#include "shadows.hpp"

#include <array>
#include <opencv2/imgproc.hpp>

#include "raster.hpp"

namespace chesslens::render {

namespace {

constexpr int map_side = 512;
constexpr float texels_per_square = 32;
constexpr float map_middle = map_side / 2.F;
constexpr float depth_bias_squares = 0.04F;

cv::Vec3f to_map(const cv::Vec3f& point, const cv::Vec2f& slant) {
  return {(point[0] - point[2] * slant[0]) * texels_per_square + map_middle,
          (point[1] - point[2] * slant[1]) * texels_per_square + map_middle, point[2]};
}

cv::Mat1f height_map(const Scene& scene, const cv::Vec2f& slant) {
  cv::Mat1f heights(map_side, map_side, 0.F);
  std::vector<cv::Vec3f> mapped;
  for (const Solid& solid : scene.solids) {
    mapped.clear();
    for (const cv::Vec3f& vertex : solid.mesh->vertices) {
      mapped.push_back(to_map(solid.rotation * vertex + solid.position, slant));
    }
    for (const cv::Vec3i& face : solid.mesh->faces) {
      fill_triangle(mapped[face[0]], mapped[face[1]], mapped[face[2]], {map_side, map_side},
                    [&](int x, int y, float z, float, float) { heights(y, x) = std::max(heights(y, x), z); });
    }
  }
  return heights;
}

void soften(cv::Mat1b& light, float penumbra) {
  const int side = 1 + 2 * cvRound(penumbra * texels_per_square / 2);
  cv::blur(light, light, {side, side});
  cv::blur(light, light, {side, side});
}

}  // namespace

Shadows::Shadows(const Scene& scene) {
  std::array<cv::Mat1b, 4> lit;
  for (cv::Mat1b& channel : lit) channel = cv::Mat1b::zeros(map_side, map_side);
  const auto cast = [&](const Light& light) -> cv::Mat {
    slants_.emplace_back(light.direction[0] / light.direction[2], light.direction[1] / light.direction[2]);
    heights_.push_back(height_map(scene, slants_.back()));
    return heights_.back() < 0.01F;
  };
  for (size_t lamp = 0; lamp < scene.lamps.size(); ++lamp) {
    lit.at(lamp) = cast(scene.lamps[lamp]);
    soften(lit.at(lamp), scene.lamps[lamp].penumbra);
  }
  for (const Light& light : scene.sky) {
    cv::addWeighted(lit[3], 1, cast(light), 1 / static_cast<double>(scene.sky.size()), 0, lit[3]);
  }
  soften(lit[3], scene.sky.at(0).penumbra);
  cv::merge(lit.data(), lit.size(), ground_);
  cv::rectangle(ground_, {0, 0, map_side, map_side}, cv::Scalar::all(255), 3);
}

float Shadows::visibility(size_t light, const cv::Vec3f& point) const {
  const cv::Vec3f at = to_map(point, slants_[light]);
  const int x = cvFloor(at[0] - 0.5F);
  const int y = cvFloor(at[1] - 0.5F);
  if (std::min(x, y) < 0 || std::max(x, y) >= map_side - 1) return 1;
  const float u = at[0] - 0.5F - static_cast<float>(x);
  const float v = at[1] - 0.5F - static_cast<float>(y);
  const float z = std::max(at[2], 0.F) + depth_bias_squares;
  const auto clear = [&](int dx, int dy) { return static_cast<float>(heights_[light](y + dy, x + dx) < z); };
  return (1 - v) * ((1 - u) * clear(0, 0) + u * clear(1, 0)) + v * ((1 - u) * clear(0, 1) + u * clear(1, 1));
}

cv::Vec4f Shadows::on_ground(const cv::Vec3f& point) const {
  const cv::Vec3f at = to_map(point, {});
  return sample(ground_, at[0], at[1]) * (1 / 255.F);
}

}  // namespace chesslens::render
