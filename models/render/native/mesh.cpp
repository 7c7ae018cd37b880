#include "mesh.hpp"

#include <utility>

namespace chesslens::render {

namespace {
constexpr float crease_cosine = 0.72F;
}

Mesh::Mesh(std::vector<cv::Vec3f> points, std::vector<cv::Vec3i> triangles, std::vector<int> triangle_parts)
    : vertices(std::move(points)), faces(std::move(triangles)), parts(std::move(triangle_parts)) {
  std::vector<std::vector<int>> faces_at(vertices.size());
  for (const cv::Vec3i& face : faces) {
    for (const int vertex : face.val) faces_at.at(vertex).push_back(static_cast<int>(face_normals.size()));
    const cv::Vec3f& origin = vertices[face[0]];
    face_normals.push_back(cv::normalize((vertices[face[1]] - origin).cross(vertices[face[2]] - origin)));
  }
  corner_normals.resize(faces.size());
  for (size_t face = 0; face < faces.size(); ++face) {
    for (int corner = 0; corner < 3; ++corner) {
      cv::Vec3f sum;
      for (const int other : faces_at[faces[face][corner]]) {
        if (face_normals[other].dot(face_normals[face]) > crease_cosine) sum += face_normals[other];
      }
      corner_normals[face][corner] = cv::normalize(sum);
    }
  }
}

}  // namespace chesslens::render
