// The core's views of a photo, as a Python module: training sees exactly what the reader sees.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "core/board/coordinates.hpp"
#include "core/board/crops.hpp"
#include "core/board/diagram.hpp"
#include "core/board/locator_maps.hpp"
#include "core/board/type_line.hpp"
#include "models/numpy_mat.hpp"

namespace py = pybind11;

namespace chesslens {
namespace {

using Triple = std::array<double, 3>;

cv::Matx33d matrix(const Array<double>& array) { return as_mat(array); }

Array<double> to_array(const cv::Matx33d& values) { return Array<double>({3, 3}, values.val); }

Array<float> to_array(const Tensor& tensor) { return Array<float>(tensor.shape, tensor.values.data()); }

Array<float> view_for_locator(const Array<uchar>& pixels, const Array<double>& view, int side) {
  return to_array(locator_input(Photo(as_mat(pixels)), {matrix(view)}, {side, side}));
}

py::tuple crops_for_squares(const Array<uchar>& pixels, const Array<double>& plane, const Triple& eye,
                            const std::vector<int>& squares, const std::vector<std::optional<Outline>>& heads) {
  std::vector<Window> windows(heads.size());
  std::ranges::transform(heads, windows.begin(),
                         [](const std::optional<Outline>& head) { return head ? head_window(*head) : whole_window(); });
  const Crops crops = cut_crops(Photo(as_mat(pixels)), {{matrix(plane)}, cv::Vec3d(eye.data())}, squares, windows);
  py::list views;
  for (const ViewToPhoto& view : crops.views) views.append(to_array(view.matrix));
  return py::make_tuple(to_array(crops.pixels), to_array(crops.rays), views);
}

Array<float> crops_for_diagram(const Array<uchar>& pixels, const Array<double>& plane,
                               const std::vector<int>& squares) {
  return to_array(diagram_crops(Photo(as_mat(pixels)), {matrix(plane)}, squares));
}

Array<float> strips_for_coordinates(const Array<uchar>& pixels, const Array<double>& plane) {
  return to_array(edge_strips(Photo(as_mat(pixels)), {matrix(plane)}));
}

Array<float> line_for_caption(const Array<uchar>& pixels, const std::array<double, 4>& bounds) {
  const auto [left, top, width, height] = bounds;
  const cv::Mat1f ink = cut_type_line(Photo(as_mat(pixels)), {cv::Matx33d::eye()}, {left, top, width, height});
  return Array<float>({ink.rows, ink.cols}, ink[0]);
}

Triple eye_from_maps(const Array<double>& plane, int width, int height, const Array<float>& output) {
  const LocatorMaps maps(
      {{output.shape(), output.shape() + output.ndim()}, {output.data(), output.data() + output.size()}});
  const cv::Vec3d eye = recover_camera({matrix(plane)}, {width, height}, maps.leans()).eye;
  return {eye[0], eye[1], eye[2]};
}

}  // namespace

PYBIND11_MODULE(chesslens_views, module) {
  module.def("locator_input", &view_for_locator);
  module.def("cut_crops", &crops_for_squares, py::arg("pixels"), py::arg("plane"), py::arg("eye"), py::arg("squares"),
             py::arg("heads") = py::list());
  module.def("diagram_crops", &crops_for_diagram);
  module.def("edge_strips", &strips_for_coordinates);
  module.def("cut_type_line", &line_for_caption);
  module.def("recover_eye", &eye_from_maps);
  module.attr("LOCATOR_STRIDE") = locator_stride;
  module.attr("LOCATOR_CHANNELS") = static_cast<int>(LocatorMaps::channel_count);
  module.attr("CLOSE_VIEW_SIDE") = close_view_side;
  module.attr("CLOSE_VIEW_TO_BOARD") = to_array(close_view_to_board.matrix);
  module.attr("CROP_SIZE") = py::make_tuple(crop_width, crop_height);
  module.attr("OUTLINE_DIRECTIONS") = outline_directions;
  module.attr("OUTLINE_UNIT") = outline_unit;
  module.attr("TYPE_LINE_HEIGHT") = type_line_height;
  module.attr("TYPE_STEP") = type_step_pixels;
  module.attr("TYPE_SIGNS") = type_signs();
  module.attr("LOOKALIKE_SIGNS") = lookalike_signs();
}

}  // namespace chesslens
