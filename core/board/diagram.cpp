#include "diagram.hpp"

namespace chesslens {

namespace {

constexpr int pixels_per_square = 32;
constexpr int rim_pixels = (diagram_crop_side - pixels_per_square) / 2;
// Pieces are far more often upright in the picture than not.
constexpr double upright_in_picture_log_likelihood = 3;

Box box_of_square(const BoardToPhoto& plane, int square) {
  const auto [x, y] = square_centre(square);
  const auto corners = corners_of(plane * scale_and_shift<BoardSpace, BoardSpace>(1.0 / 8, x - 0.5, y - 0.5));
  const auto [left, right] = std::ranges::minmax(corners, {}, &PhotoPoint::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &PhotoPoint::y);
  return {left.x, top.y, right.x, bottom.y};
}

Task<std::vector<Tensor>> look(const Photo& photo, BoardToPhoto plane, Network& classifier, int top_left) {
  std::array<int, 64> squares{};
  for (int square = 0; square < 64; ++square) squares[square_from_corner(square, top_left)] = square;
  std::vector<Tensor> inputs;
  inputs.push_back(diagram_crops(photo, plane_from_corner(plane, top_left), squares));
  return classifier.run(std::move(inputs));
}

}  // namespace

Tensor diagram_crops(const Photo& photo, const BoardToPhoto& plane, std::span<const int> squares) {
  constexpr double step = 1.0 / pixels_per_square;
  constexpr int side = 8 * pixels_per_square + 2 * rim_pixels;
  const auto view = scale_and_shift<ViewSpace, BoardSpace>(step, -rim_pixels * step, -rim_pixels * step);
  const cv::Mat board = photo.warp_finely(plane * view, {side, side});
  const Exposure exposure = measure_exposure(board({rim_pixels, side - rim_pixels}, {rim_pixels, side - rim_pixels}));
  Tensor crops{{static_cast<int>(squares.size()), 3, diagram_crop_side, diagram_crop_side}, {}};
  crops.values.reserve(squares.size() * 3 * diagram_crop_side * diagram_crop_side);
  for (const int square : squares) {
    const cv::Point origin = cv::Point(square % 8, square / 8) * pixels_per_square;
    append_planes(board(cv::Rect(origin, cv::Size(diagram_crop_side, diagram_crop_side))), exposure, crops.values);
  }
  return crops;
}

Task<DiagramScores> classify_diagram(const Photo& photo, BoardToPhoto plane, Network& classifier) {
  const auto corners = corners_of(plane);
  int top_left = std::ranges::min({0, 1, 2, 3}, {}, [&](int corner) { return corners[corner].x + corners[corner].y; });
  std::vector<Tensor> outputs = co_await look(photo, plane, classifier, top_left);
  const std::vector<float>& turns = outputs.at(1).values;
  const int turn = std::ranges::max({0, 1, 2, 3}, {}, [&](int quarters) {
    return turns.at(quarters) + (quarters == 0 ? upright_in_picture_log_likelihood : 0);
  });
  if (turn != 0) {
    top_left = (top_left + turn) % 4;
    outputs = co_await look(photo, plane, classifier, top_left);
  }
  DiagramScores found{scores_from(outputs.at(0), photo, plane), top_left, sigmoid(outputs.at(2).values.at(0))};
  found.scores.is_diagram = true;
  for (int square = 0; square < 64; ++square)
    found.scores.boxes[square] = clipped(box_of_square(plane, square), photo.size());
  co_return found;
}

}  // namespace chesslens
