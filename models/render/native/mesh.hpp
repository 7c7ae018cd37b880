#pragma once

#include <array>
#include <opencv2/core.hpp>
#include <vector>

namespace chesslens::render {

// Triangles with a normal at each corner: smooth across gentle edges, sharp across creases.
struct Mesh {
  Mesh(std::vector<cv::Vec3f> points, std::vector<cv::Vec3i> triangles, std::vector<int> triangle_parts);

  std::vector<cv::Vec3f> vertices;
  std::vector<cv::Vec3i> faces;
  std::vector<int> parts;
  std::vector<cv::Vec3f> face_normals;
  std::vector<std::array<cv::Vec3f, 3>> corner_normals;
};

}  // namespace chesslens::render
