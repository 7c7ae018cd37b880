#pragma once

#include "scene.hpp"
#include "shadows.hpp"

namespace chesslens::render {

// The light that leaves a surface towards the eye.
class Shader {
 public:
  explicit Shader(const Scene& scene);

  // What a unit ray sees if it meets no solid.
  [[nodiscard]] cv::Vec3f surroundings(const cv::Vec3f& origin, const cv::Vec3f& ray) const;

  [[nodiscard]] cv::Vec3f solid(const Material& material, const cv::Vec3f& point, const cv::Vec3f& normal,
                                const cv::Vec3f& ray) const;

  [[nodiscard]] const cv::Vec3f& ground_light() const { return ground_light_; }

 private:
  const Scene& scene_;
  Shadows shadows_;
  std::vector<Light> lights_;
  std::vector<cv::Vec2f> sheet_axes_;
  cv::Vec3f sky_on_ground_;
  cv::Vec3f ground_light_;
  cv::Vec3f bounce_;
};

}  // namespace chesslens::render
