#pragma once

#include "scene.hpp"

namespace chesslens::render {

// For each light, how high the solids reach above each point of the ground, measured along the light's rays.
class Shadows {
 public:
  explicit Shadows(const Scene& scene);

  // The share of a light that reaches a point. Lights count the lamps first, then the sky.
  [[nodiscard]] float visibility(size_t light, const cv::Vec3f& point) const;

  // The shares of the three lamps and of the sky that reach a point on the ground, with soft edges.
  [[nodiscard]] cv::Vec4f on_ground(const cv::Vec3f& point) const;

 private:
  std::vector<cv::Vec2f> slants_;
  std::vector<cv::Mat1f> heights_;
  cv::Mat4b ground_;
};

}  // namespace chesslens::render
