#include "places.hpp"

#include "core/chess/placement.hpp"
#include "exports.hpp"

namespace chesslens {

Pixels Pixels::of(const cv::Mat& rgba) {
  val object = val::object();
  object.set("data", typed_copy(rgba.data, rgba.total() * rgba.elemSize()));
  object.set("width", rgba.cols);
  object.set("height", rgba.rows);
  return {object};
}

cv::Mat Pixels::copy() const {
  cv::Mat pixels(object["height"].as<int>(), object["width"].as<int>(), CV_8UC4);
  val(emscripten::typed_memory_view(pixels.total() * 4, pixels.data)).call<void>("set", object["data"]);
  return pixels;
}

val Conversion<GivenCorners>::to(const GivenCorners& corners) {
  return corners.named ? val(Corners::of(corners.points)) : val::array(corners.points.begin(), corners.points.end());
}

GivenCorners Conversion<GivenCorners>::from(const val& corners) {
  if (corners.isArray()) return {Conversion<std::array<PhotoPoint, 4>>::from(corners), false};
  return corners.as<Corners>().given();
}

std::vector<std::string> square_names(const std::vector<int>& squares) {
  std::vector<std::string> names(squares.size());
  std::ranges::transform(squares, names.begin(), square_name);
  return names;
}

std::string colours(const Sides& sides) {
  std::string letters;
  for (const Side side : sides) letters += ".wb"[side];
  return letters;
}

void export_places() {
  emscripten::value_array<PhotoPoint>(declared_name<PhotoPoint> = "Point")
      .element(&PhotoPoint::x)
      .element(&PhotoPoint::y);
  emscripten::value_array<Box>(declared_name<Box> = "Box")
      .element(&Box::left)
      .element(&Box::top)
      .element(&Box::right)
      .element(&Box::bottom);
  PlainObject<Corners>("Corners")
      .field("a8", &Corners::a8)
      .field("h8", &Corners::h8)
      .field("h1", &Corners::h1)
      .field("a1", &Corners::a1);
}

}  // namespace chesslens
