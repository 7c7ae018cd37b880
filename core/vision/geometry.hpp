// Points and projective maps that know their space. Pixel (0, 0) covers the unit square, so its centre is (0.5, 0.5).
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/core.hpp>

namespace chesslens {

struct PhotoSpace;  // pixels of the picture being read
struct BoardSpace;  // squares, from (0, 0) to (8, 8), clockwise as the photo shows them
struct ViewSpace;   // pixels of a warped view that a network sees

template <typename Space>
struct Point {
  double x = 0;
  double y = 0;
};

using PhotoPoint = Point<PhotoSpace>;
using BoardPoint = Point<BoardSpace>;
using ViewPoint = Point<ViewSpace>;

template <typename Space>
double distance(Point<Space> a, Point<Space> b) {
  return std::hypot(a.x - b.x, a.y - b.y);
}

template <typename From, typename To>
struct Homography {
  cv::Matx33d matrix = cv::Matx33d::eye();

  Point<To> operator()(Point<From> point) const {
    const cv::Vec3d mapped = matrix * cv::Vec3d(point.x, point.y, 1);
    return {mapped[0] / mapped[2], mapped[1] / mapped[2]};
  }

  [[nodiscard]] Homography<To, From> inverse() const { return {matrix.inv()}; }

  // How many times larger areas become at a point; negative where the map mirrors them, or past its horizon.
  [[nodiscard]] double area_scale(Point<From> point) const {
    const double w = matrix(2, 0) * point.x + matrix(2, 1) * point.y + matrix(2, 2);
    return cv::determinant(matrix) / (w * w * w);
  }
};

template <typename From, typename Via, typename To>
Homography<From, To> operator*(const Homography<Via, To>& second, const Homography<From, Via>& first) {
  return {second.matrix * first.matrix};
}

template <typename From, typename To>
Homography<From, To> scale_and_shift(double scale, double x, double y) {
  return {{scale, 0, x, 0, scale, y, 0, 0, 1}};
}

using BoardToPhoto = Homography<BoardSpace, PhotoSpace>;
using ViewToPhoto = Homography<ViewSpace, PhotoSpace>;

struct Box {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;
};

// Zero where they touch or overlap.
inline double gap_between(const cv::Rect2d& one, const cv::Rect2d& other) {
  return std::hypot(std::max({one.x - other.br().x, other.x - one.br().x, 0.0}),
                    std::max({one.y - other.br().y, other.y - one.br().y, 0.0}));
}

constexpr std::array<BoardPoint, 4> board_corners{{{0, 0}, {8, 0}, {8, 8}, {0, 8}}};

inline bool is_on_board(BoardPoint point, double margin = 0) {
  return std::max(std::abs(point.x - 4), std::abs(point.y - 4)) < 4 + margin;
}

// Squares count along the rows, from 0 at the origin to 63.
constexpr BoardPoint square_centre(int square) {
  const int row = square / 8;
  return {square % 8 + 0.5, row + 0.5};
}

// Where a square, counted from one of the `board_corners`, lies when counted from the origin.
constexpr int square_from_corner(int square, int corner) {
  for (int turn = 0; turn < corner; ++turn) square = square % 8 * 8 + 7 - square / 8;
  return square;
}

// The same board, with its origin at one of the `board_corners`.
inline BoardToPhoto plane_from_corner(BoardToPhoto plane, int corner) {
  for (int turn = 0; turn < corner; ++turn) plane.matrix = plane.matrix * cv::Matx33d(0, -1, 8, 1, 0, 0, 0, 0, 1);
  return plane;
}

inline const Homography<BoardSpace, BoardSpace> files_reversed{{-1, 0, 8, 0, 1, 0, 0, 0, 1}};

// The same board, with its origin at the corner that is nearest to another's.
inline BoardToPhoto turned_like(const BoardToPhoto& plane, const BoardToPhoto& other) {
  const auto miss = [&](int corner) { return distance(plane(board_corners[corner]), other(board_corners[0])); };
  return plane_from_corner(plane, std::ranges::min({0, 1, 2, 3}, {}, miss));
}

inline std::array<PhotoPoint, 4> corners_of(const BoardToPhoto& plane) {
  return {plane(board_corners[0]), plane(board_corners[1]), plane(board_corners[2]), plane(board_corners[3])};
}

}  // namespace chesslens
