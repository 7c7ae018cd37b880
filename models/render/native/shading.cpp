#include "shading.hpp"

#include "raster.hpp"

namespace chesslens::render {

namespace {

constexpr float normal_offset_squares = 0.04F;

cv::Vec3f hemisphere(const cv::Mat3f& map, const cv::Vec3f& direction) {
  const float half = static_cast<float>(map.cols) / 2;
  const float scale = half / (1 + std::abs(direction[2]));
  return sample(map, half + direction[0] * scale, half + direction[1] * scale);
}

cv::Vec3f albedo(const Material& material, float x, float y) {
  const auto mirrored = [&](float along, int texels) {
    const auto side = static_cast<float>(texels);
    const float turns = along * material.texels_per_square / (2 * side) + 0.25F;
    return 2 * side * std::abs(turns - std::nearbyint(turns));
  };
  const cv::Vec3f texel =
      sample(material.texture, mirrored(x, material.texture.cols), mirrored(-y, material.texture.rows)) * (1 / 255.F);
  return texel.mul(texel).mul(material.colour);
}

// Schlick's approximation, faded out for materials with no gloss at all.
float reflectance(const Material& material, float cosine) {
  const float grazing = 1 - std::clamp(cosine, 0.F, 1.F);
  const float squared = grazing * grazing;
  return material.gloss + std::min(0.6F, 12 * material.gloss) * squared * squared * grazing;
}

}  // namespace

Shader::Shader(const Scene& scene) : scene_(scene), shadows_(scene), lights_(scene.lamps) {
  lights_.insert(lights_.end(), scene.sky.begin(), scene.sky.end());
  for (const Light& light : scene.sky) sky_on_ground_ += light.colour * light.direction[2];
  for (const Light& light : lights_) ground_light_ += light.colour * light.direction[2];
  for (const Sheet& sheet : scene.sheets) sheet_axes_.emplace_back(std::cos(sheet.angle), std::sin(sheet.angle));
  const Material& top = scene.sheets.at(0).material;
  const cv::Scalar mean = cv::mean(top.texture) / 255;
  for (int i = 0; i < 3; ++i) bounce_[i] = static_cast<float>(mean[i] * mean[i]) * top.colour[i] * ground_light_[i];
}

cv::Vec3f Shader::surroundings(const cv::Vec3f& origin, const cv::Vec3f& ray) const {
  for (size_t index = 0; ray[2] < -1e-3F && index < scene_.sheets.size(); ++index) {
    const Sheet& sheet = scene_.sheets[index];
    const cv::Vec3f point = origin + ray * ((sheet.centre[2] - origin[2]) / ray[2]);
    const cv::Vec3f offset = point - sheet.centre;
    const cv::Vec2f& axis = sheet_axes_[index];
    const float x = offset[0] * axis[0] + offset[1] * axis[1];
    const float y = offset[1] * axis[0] - offset[0] * axis[1];
    if (std::abs(x) > sheet.half_size[0] || std::abs(y) > sheet.half_size[1]) continue;

    const bool far_below = point[2] < -2;
    const cv::Vec4f lit = far_below ? cv::Vec4f::all(0.6F) : shadows_.on_ground({point[0], point[1], 0});
    cv::Vec3f light = sky_on_ground_ * lit[3];
    for (int lamp = 0; lamp < static_cast<int>(scene_.lamps.size()); ++lamp) {
      light += lights_[lamp].colour * (lights_[lamp].direction[2] * lit[lamp]);
    }
    const float glare = reflectance(sheet.material, -ray[2]) * lit[3];
    return albedo(sheet.material, x, y).mul(light) + hemisphere(sheet.material.reflection, ray) * glare;
  }
  return hemisphere(scene_.backdrop, ray);
}

cv::Vec3f Shader::solid(const Material& material, const cv::Vec3f& point, const cv::Vec3f& normal,
                        const cv::Vec3f& ray) const {
  const float facing = -normal.dot(ray);
  const cv::Vec3f reflected = ray + normal * (2 * facing);
  const cv::Vec3f outside = point + normal * normal_offset_squares;
  const float wrap = 0.5F * material.translucency;
  cv::Vec3f light = bounce_ * (0.4F * (1 - normal[2]));
  float open = 0.01F;
  float weights = 0.01F;
  for (size_t index = 0; index < lights_.size(); ++index) {
    const Light& source = lights_[index];
    const float cosine = (normal.dot(source.direction) + wrap) / (1 + wrap);
    if (cosine <= 0) continue;
    const float seen = shadows_.visibility(index, outside);
    light += source.colour * (cosine * seen);
    const float aligned = std::max(0.F, reflected.dot(source.direction));
    const float weight = aligned * aligned * aligned * aligned;
    open += weight * seen;
    weights += weight;
  }
  // Grain runs up a turned piece.
  const cv::Vec3f colour = albedo(material, 0.25F * point[2] + point[1], 2 * (point[0] + 0.6F * point[1]));
  light += colour.mul(ground_light_) * (0.06F + 0.3F * material.translucency);

  cv::Vec3f mirrored = hemisphere(material.reflection, reflected) * (open / weights);
  if (reflected[2] < 0) mirrored = 0.5F * (bounce_ + surroundings(outside, reflected));
  // Metals tint what they reflect, and scatter little.
  if (material.gloss > 0.3F) return colour.mul(mirrored * material.gloss + light * (1 - material.gloss));
  return colour.mul(light) + mirrored * reflectance(material, facing);
}

}  // namespace chesslens::render
