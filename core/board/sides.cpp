#include "sides.hpp"

#include <opencv2/imgproc.hpp>
#include <optional>

namespace chesslens {

namespace {

// Every piece is solid this far above the board, in squares.
constexpr double body_height = 0.25;
constexpr double patch_squares = 0.2;
constexpr int patch_pixels = 4;

constexpr double least_saturation = 0.3;
constexpr double least_hue_step_degrees = 40;
constexpr double least_lightness_ratio = 0.6;

// The median of a side's pieces, in RGB. `first` is the side's pawn.
std::optional<cv::Vec3f> colour_of_side(const Photo& photo, const Camera& camera, const BoardOdds& on_grid, int first) {
  std::array<std::vector<float>, 3> levels;
  for (int square = 0; square < 64; ++square) {
    const auto side = std::span(on_grid[square]).subspan(first, 6);
    if (std::accumulate(side.begin(), side.end(), 0.0) < 0.5) continue;
    const BoardPoint body = camera.behind(square_centre(square), body_height);
    const auto patch = scale_and_shift<ViewSpace, BoardSpace>(patch_squares / patch_pixels, body.x - patch_squares / 2,
                                                              body.y - patch_squares / 2);
    const cv::Scalar mean = cv::mean(photo.warp(camera.plane * patch, {patch_pixels, patch_pixels}));
    for (int channel = 0; channel < 3; ++channel) levels[channel].push_back(static_cast<float>(mean[channel]));
  }
  if (levels[0].empty()) return std::nullopt;
  for (std::vector<float>& channel : levels) std::ranges::sort(channel);
  const size_t middle = levels[0].size() / 2;
  return cv::Vec3f(levels[0][middle], levels[1][middle], levels[2][middle]);
}

}  // namespace

bool sides_are_open(const Photo& photo, const Camera& camera, const BoardOdds& on_grid) {
  const auto white = colour_of_side(photo, camera, on_grid, piece_letters.find('P'));
  const auto black = colour_of_side(photo, camera, on_grid, piece_letters.find('p'));
  if (!white || !black) return false;
  const cv::Mat3f both = (cv::Mat3f(1, 2) << *white, *black);
  cv::Mat3f hsv;
  cv::Mat1f grey;
  cv::cvtColor(both, hsv, cv::COLOR_RGB2HSV);
  cv::cvtColor(both, grey, cv::COLOR_RGB2GRAY);
  return std::min(hsv(0)[1], hsv(1)[1]) > least_saturation && grey(1) > least_lightness_ratio * grey(0) &&
         std::abs(std::remainder(hsv(0)[0] - hsv(1)[0], 360)) > least_hue_step_degrees;
}

BoardOdds with_sides_swapped(const BoardOdds& odds, double chance) {
  BoardOdds swapped{};
  for (int square = 0; square < 64; ++square) {
    for (int piece = 0; piece < piece_count; ++piece)
      swapped[square][piece] = std::lerp(odds[square][piece], odds[square][other_colour(piece)], chance);
  }
  return swapped;
}

}  // namespace chesslens
