#include "visibility.hpp"

#include <numbers>
#include <ranges>

namespace chesslens {

namespace {

constexpr std::array usual_heights{1.0, 1.3, 1.45, 1.15, 1.7, 1.9};  // pawn to king
constexpr double base_radius = 0.36;
constexpr double head_radius = 0.16;
// Up a piece, as shares of its height.
constexpr std::array levels{0.1, 0.35, 0.6, 0.85};
constexpr int points_round_base = 8;

constexpr double sure_below_empty = 0.005;
// Half of a set. With more on the board, pieces do often stand behind each other.
constexpr int pieces_of_crowded_board = 16;
constexpr double worth_of_phantom = 0.3;
constexpr double usual_piece_log_odds = -0.5;

bool stands_behind(int square, int other, const SquareScores& scores, const Camera& camera) {
  const auto& [left, top, right, bottom] = scores.boxes[other];
  const auto [x, y] = camera.plane(square_centre(square));
  return scores.odds[other][0] < sure_below_empty && x > left && x < right && y > top && y < bottom &&
         share_hidden_by(other, square, scores.odds, camera.eye) > 0;
}

}  // namespace

double usual_height(const SquareOdds& odds) {
  const auto piece = std::ranges::max_element(odds) - odds.begin();
  return usual_heights[piece == 0 ? 0 : (piece - 1) % 6];
}

double share_hidden_by(int other, int square, const BoardOdds& odds, const cv::Vec3d& eye) {
  const auto place = [](int which) { return cv::Vec2d(square_centre(which).x, square_centre(which).y); };
  const cv::Vec2d to_eye = cv::Vec2d(eye[0], eye[1]) - place(square);
  const cv::Vec2d to_other = place(other) - place(square);
  // How far along the way to the eye the other stands, as a share of it.
  const double along = to_other.dot(to_eye) / (to_eye.dot(to_eye) + 1e-9);
  const double aside = cv::norm(to_other - along * to_eye);
  if (along <= 0 || along >= 1 || aside > 2 * base_radius) return 0;
  double hidden = 0;
  for (const double level : levels) {
    const double level_of_other =
        std::lerp(level * usual_height(odds[square]), eye[2], along) / usual_height(odds[other]);
    if (level_of_other > 1) continue;
    const double own = std::lerp(base_radius, head_radius, level);
    hidden += std::clamp((own + std::lerp(base_radius, head_radius, level_of_other) - aside) / (2 * own), 0.0, 1.0);
  }
  return (1 - odds[other][0]) * hidden / levels.size();
}

std::array<double, 64> hidden_shares(const BoardOdds& odds, const cv::Vec3d& eye) {
  std::array<double, 64> shares{};
  for (int other = 0; other < 64; ++other) {
    if (odds[other][0] > 0.9) continue;
    for (int square = 0; square < 64; ++square)
      shares[square] += (1 - shares[square]) * share_hidden_by(other, square, odds, eye);
  }
  return shares;
}

BoardOdds without_phantoms(const SquareScores& scores, const Camera& camera) {
  BoardOdds odds = scores.odds;
  const auto may_hold_piece = [](const SquareOdds& square) { return square[0] < 0.5; };
  if (std::ranges::count_if(odds, may_hold_piece) >= pieces_of_crowded_board) return odds;
  for (int square = 0; square < 64; ++square) {
    const double empty = odds[square][0];
    const auto hides_it = [&](int other) { return stands_behind(square, other, scores, camera); };
    if (empty < sure_below_empty || empty > 0.5 || std::ranges::none_of(std::views::iota(0, 64), hides_it)) continue;
    const double piece = sigmoid(std::lerp(usual_piece_log_odds, std::log((1 - empty) / empty), worth_of_phantom));
    for (double& probability : odds[square]) probability *= piece / (1 - empty);
    odds[square][0] = 1 - piece;
  }
  return odds;
}

Box box_of_standing(const Camera& camera, BoardPoint foot, double height, cv::Size photo) {
  const PhotoPoint middle = camera.plane(foot);
  Box box{middle.x, middle.y, middle.x, middle.y};
  for (int index = 0; index < points_round_base; ++index) {
    const double angle = 2 * std::numbers::pi * index / points_round_base;
    const auto out = [&](double radius) -> BoardPoint {
      return {foot.x + radius * std::cos(angle), foot.y + radius * std::sin(angle)};
    };
    for (const BoardPoint on_plane : {out(base_radius), camera.behind(out(head_radius), height)}) {
      const auto [x, y] = camera.plane(on_plane);
      box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x), std::max(box.bottom, y)};
    }
  }
  return clipped(box, photo);
}

}  // namespace chesslens
