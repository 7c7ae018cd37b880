// The rasteriser as a Python module. Arguments are the dataclasses of models/render/stage.py.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "draw.hpp"
#include "models/numpy_mat.hpp"

namespace py = pybind11;

namespace chesslens::render {
namespace {

template <typename Fixed>
Fixed fixed(py::handle owner, const char* name) {
  const auto values = owner.attr(name).cast<Array<float>>();
  if (values.size() != Fixed::channels) throw py::value_error(name);
  return Fixed(values.data());
}

template <typename Value>
cv::Mat picture(py::handle owner, const char* name) {
  // The matrix outlives this handle, so it has to be the caller's own array and not a converted copy.
  if (!py::isinstance<Array<Value>>(owner.attr(name))) throw py::type_error(name);
  return as_mat(owner.attr(name).cast<Array<Value>>());
}

float number(py::handle owner, const char* name) { return owner.attr(name).cast<float>(); }

template <typename Convert>
auto each(py::handle owner, const char* name, const Convert& convert) {
  std::vector<decltype(convert(owner))> converted;
  for (const py::handle item : owner.attr(name)) converted.push_back(convert(item));
  return converted;
}

Material material(py::handle from) {
  return {fixed<cv::Vec3f>(from, "colour"),  picture<uchar>(from, "texture"),
          number(from, "texels_per_square"), number(from, "gloss"),
          number(from, "translucency"),      picture<float>(from, "reflection")};
}

Solid solid(py::handle from) {
  return {from.attr("mesh").cast<std::shared_ptr<Mesh>>(), fixed<cv::Matx33f>(from, "rotation"),
          fixed<cv::Vec3f>(from, "position"), each(from, "materials", material)};
}

Sheet sheet(py::handle from) {
  return {fixed<cv::Vec3f>(from, "centre"), fixed<cv::Vec2f>(from, "half_size"), number(from, "angle"),
          material(from.attr("material"))};
}

Light light(py::handle from) {
  return {fixed<cv::Vec3f>(from, "direction"), fixed<cv::Vec3f>(from, "colour"), number(from, "penumbra")};
}

Array<float> draw_stage(const py::object& stage, const py::object& view) {
  const Scene scene{each(stage, "solids", solid), each(stage, "sheets", sheet),      each(stage, "lamps", light),
                    each(stage, "sky", light),    picture<float>(stage, "backdrop"), number(stage, "mirror")};
  const auto [width, height] = view.attr("size").cast<std::pair<int, int>>();
  const cv::Mat3f drawn =
      draw(scene, {fixed<cv::Vec3f>(view, "eye"), fixed<cv::Matx33f>(view, "to_pixels"), {width, height}});
  return Array<float>({height, width, 3}, drawn.ptr<float>());
}

std::shared_ptr<Mesh> mesh(const Array<float>& vertices, const Array<int>& faces, std::vector<int> parts) {
  return std::make_shared<Mesh>(as_mat(vertices).reshape(3), as_mat(faces).reshape(3), std::move(parts));
}

}  // namespace

PYBIND11_MODULE(chesslens_raster, module) {
  py::class_<Mesh, std::shared_ptr<Mesh>>(module, "Mesh").def(py::init(&mesh));
  module.def("draw", &draw_stage);
}

}  // namespace chesslens::render
