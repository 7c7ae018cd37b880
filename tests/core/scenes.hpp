// Made-up boards and cameras whose truth is known, built without the code under test.
#pragma once

#include <numbers>
#include <string_view>

#include "core/board/odds.hpp"
#include "core/vision/camera.hpp"

namespace chesslens {

constexpr std::string_view italian_game =
    "r.bqk..r"
    "pppp.ppp"
    "..n..n.."
    "..b.p..."
    "..B.P..."
    "...P.N.."
    "PPP..PPP"
    "RNBQK..R";

inline Placement placement_of(std::string_view letters) {
  Placement placement{};
  std::ranges::copy(letters, placement.begin());
  return placement;
}

inline SquareOdds odds_of(char piece, double probability = 0.9999) {
  SquareOdds odds{};
  odds.fill((1 - probability) / (piece_count - 1));
  odds[piece_letters.find(piece)] = probability;
  return odds;
}

inline BoardOdds odds_of(std::string_view letters) {
  BoardOdds odds{};
  for (int square = 0; square < 64; ++square) odds[square] = odds_of(letters[square]);
  return odds;
}

// A pinhole camera that looks at the middle of the board.
struct Pinhole {
  static constexpr int width = 800;
  static constexpr int height = 600;

  explicit Pinhole(cv::RNG& random) {
    const double heading = random.uniform(0.0, 2 * std::numbers::pi);
    const double elevation = random.uniform(0.6, 1.3);
    const double distance = random.uniform(13.0, 18.0);
    const cv::Vec3d back(std::cos(heading) * std::cos(elevation), std::sin(heading) * std::cos(elevation),
                         std::sin(elevation));
    eye = cv::Vec3d(4, 4, 0) + back * distance;
    forward = -back;
    right = {std::sin(heading), -std::cos(heading), 0};
    down = right.cross(forward);
    focal = 42 * distance;
  }

  [[nodiscard]] PhotoPoint project(double x, double y, double z = 0) const {
    const cv::Vec3d ray = cv::Vec3d(x, y, z) - eye;
    return {width / 2.0 + focal * ray.dot(right) / ray.dot(forward),
            height / 2.0 + focal * ray.dot(down) / ray.dot(forward)};
  }

  [[nodiscard]] std::array<PhotoPoint, 4> corners() const {
    return {project(0, 0), project(8, 0), project(8, 8), project(0, 8)};
  }

  cv::Vec3d eye;
  cv::Vec3d right;
  cv::Vec3d down;
  cv::Vec3d forward;
  double focal;
};

}  // namespace chesslens
