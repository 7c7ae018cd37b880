#include "crops.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

namespace chesslens {

namespace {

constexpr double crop_width_squares = 1.24;
constexpr double tall_king_squares = 2.0;
constexpr int exposure_view_side = 32;
// The widest crown still fits.
constexpr double head_zoom = 1.7;
constexpr double least_cosine_for_height = 0.3;
constexpr double usual_base_radius_squares = 0.33;
constexpr double room_above_head_pixels = 7;

struct Aim {
  cv::Vec3d target;
  cv::Vec3d right;
  cv::Vec3d up;
  double sine;
  double cosine;
  double distance;
};

Aim aim_at(const cv::Vec3d& eye, int square) {
  const cv::Vec3d target(square_centre(square).x, square_centre(square).y, 0);
  const cv::Vec3d ray = target - eye;
  const double heading = std::atan2(ray[1], ray[0]);
  const cv::Vec3d away(std::cos(heading), std::sin(heading), 0);
  const double distance = cv::norm(ray);
  const double sine = eye[2] / distance;
  const double cosine = std::hypot(ray[0], ray[1]) / distance;
  return {target, {-away[1], away[0], 0}, away * sine + cv::Vec3d(0, 0, cosine), sine, cosine, distance};
}

// From the front of the square to the top of a tall king, so that no view wastes the crop's height.
Homography<ViewSpace, BoardSpace> frame(const Aim& aim, const cv::Vec3d& eye) {
  const double nearer = aim.distance / std::max(aim.distance - tall_king_squares * aim.sine, aim.distance / 2);
  const double top = tall_king_squares * aim.cosine * nearer + 0.25 * aim.sine + 0.45 * std::pow(aim.sine, 16);
  const double bottom = -0.1 - 0.52 * aim.sine;
  const std::array<cv::Vec3d, 3> on_screen{aim.right * (crop_width_squares / crop_width),
                                           aim.up * ((bottom - top) / crop_height),
                                           aim.target - aim.right * (crop_width_squares / 2) + aim.up * top};
  // Each point of the virtual screen goes along its ray from the eye down to the board.
  cv::Matx33d matrix;
  for (int column = 0; column < 3; ++column) {
    const cv::Vec3d& point = on_screen.at(column);
    matrix(0, column) = eye[2] * point[0] - point[2] * eye[0];
    matrix(1, column) = eye[2] * point[1] - point[2] * eye[1];
    matrix(2, column) = (column == 2 ? eye[2] : 0) - point[2];
  }
  return {matrix};
}

}  // namespace

Window whole_window() { return {cv::Matx33d::eye()}; }

Window mirror_window() { return {{-1, 0, crop_width, 0, 1, 0, 0, 0, 1}}; }

Window head_window(const Outline& outline) {
  constexpr int up = 3 * outline_directions / 4;
  constexpr int diagonal = outline_directions / 8;
  const double across = (outline[up + diagonal] - outline[up - diagonal]) * outline_unit / std::numbers::sqrt2;
  return scale_and_shift<ViewSpace, ViewSpace>(1 / head_zoom, crop_width / 2.0 + across - crop_width / head_zoom / 2,
                                               crop_height / 2.0 - outline[up] * outline_unit - room_above_head_pixels);
}

Crops cut_crops(const Photo& photo, const Camera& camera, std::span<const int> squares,
                std::span<const Window> windows) {
  // One exposure for the whole board keeps light and dark comparable between its crops.
  const auto whole_board = camera.plane * scale_and_shift<ViewSpace, BoardSpace>(8.0 / exposure_view_side, 0, 0);
  const Exposure exposure = measure_exposure(photo.warp(whole_board, {exposure_view_side, exposure_view_side}));

  const int count = static_cast<int>(squares.size());
  Crops crops{{{count, 3, crop_height, crop_width}, {}}, {{count, 3}, {}}, {}};
  crops.pixels.values.reserve(squares.size() * 3 * crop_height * crop_width);
  for (const int square : squares) {
    const Aim aim = aim_at(camera.eye, square);
    const Window window = windows.empty() ? whole_window() : windows[crops.views.size()];
    crops.views.push_back(camera.plane * frame(aim, camera.eye) * window);
    append_planes(photo.warp(crops.views.back(), {crop_width, crop_height}), exposure, crops.pixels.values);
    for (const double length : {aim.target[0] - camera.eye[0], aim.target[1] - camera.eye[1], camera.eye[2]})
      crops.rays.values.push_back(static_cast<float>(length));
  }
  return crops;
}

double height_of(const Outline& outline, const Camera& camera, int square) {
  const Aim aim = aim_at(camera.eye, square);
  if (aim.cosine < least_cosine_for_height) return 0;
  const auto reach_from_eye = [&](double y) {
    return distance(frame(aim, camera.eye)({crop_width / 2.0, y}), {camera.eye[0], camera.eye[1]});
  };
  // A piece need not stand in the middle of its square, but the front of its base shows where it does.
  const double foot =
      reach_from_eye(crop_height / 2.0 + outline[outline_directions / 4] * outline_unit) + usual_base_radius_squares;
  const double behind_top = reach_from_eye(crop_height / 2.0 - outline[3 * outline_directions / 4] * outline_unit);
  return std::max(camera.eye[2] * (1 - foot / behind_top), 0.0);
}

Box box_around(const Outline& outline, const ViewToPhoto& view) {
  constexpr double step = 2 * std::numbers::pi / outline_directions;
  constexpr double far = std::numeric_limits<double>::infinity();
  Box box{far, far, -far, -far};
  for (int index = 0; index < outline_directions; ++index) {
    // Where the tangents in two neighbouring directions meet.
    const double first = outline[index] * outline_unit;
    const double second = outline[(index + 1) % outline_directions] * outline_unit;
    const double along = (second - first * std::cos(step)) / std::sin(step);
    const double angle = index * step;
    const PhotoPoint corner = view({crop_width / 2.0 + first * std::cos(angle) - along * std::sin(angle),
                                    crop_height / 2.0 + first * std::sin(angle) + along * std::cos(angle)});
    box = {std::min(box.left, corner.x), std::min(box.top, corner.y), std::max(box.right, corner.x),
           std::max(box.bottom, corner.y)};
  }
  return box;
}

}  // namespace chesslens
