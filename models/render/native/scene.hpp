// What the rasteriser draws. Lengths are in squares, z is up, and the board's top is the plane z = 0.
#pragma once

#include <memory>
#include <opencv2/core.hpp>
#include <vector>

#include "mesh.hpp"

namespace chesslens::render {

struct Material {
  cv::Vec3f colour;   // linear; multiplies the texture
  cv::Mat3b texture;  // gamma 2, mirrored where it repeats
  float texels_per_square;
  float gloss;           // reflectance when seen head on
  float translucency;    // how far light wraps round and fills shadows, from 0 to 1
  cv::Mat3f reflection;  // the upper hemisphere as a paraboloid map, blurred to this material's roughness
};

struct Solid {
  std::shared_ptr<Mesh> mesh;
  cv::Matx33f rotation;  // times a uniform scale
  cv::Vec3f position;
  std::vector<Material> materials;  // one for each part of the mesh
};

// A level rectangle, with the middle of its texture at its centre.
struct Sheet {
  cv::Vec3f centre;
  cv::Vec2f half_size;
  float angle;
  Material material;
};

struct Light {
  cv::Vec3f direction;  // unit, towards the light
  cv::Vec3f colour;
  float penumbra;  // in squares
};

struct View {
  cv::Vec3f eye;
  cv::Matx33f to_pixels;  // from an offset from the eye to homogeneous pixels
  cv::Size size;
};

struct Scene {
  std::vector<Solid> solids;
  std::vector<Sheet> sheets;  // highest first
  std::vector<Light> lamps;   // at most three; each casts a shadow of its own
  std::vector<Light> sky;     // together they stand for ambient light
  cv::Mat3f backdrop;         // a paraboloid map, seen above the horizon
  float mirror;               // how strongly the sheets reflect the solids
};

}  // namespace chesslens::render
