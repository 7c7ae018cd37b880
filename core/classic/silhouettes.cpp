#include "silhouettes.hpp"

#include <algorithm>
#include <limits>
#include <numbers>
#include <numeric>
#include <ranges>

namespace chesslens {

namespace {

// In squares. A tournament pawn is 0.85 high and 0.25 in radius, and its king 1.7 and 0.35.
constexpr std::array<double, body_sizes> heights{0.68, 0.88, 1.1, 1.35, 1.65, 2.0};
constexpr std::array<double, body_sizes> base_radii{0.22, 0.26, 0.3, 0.32, 0.34, 0.37};
// Shares of the base's radius, at even steps from the base to the top.
constexpr std::array profile{1.0, 0.97, 0.84, 0.68, 0.58, 0.53, 0.52, 0.55, 0.6, 0.6, 0.58, 0.5, 0.3};
constexpr double box_margin_squares = 0.06;

struct Circle {
  BoardPoint centre;
  double radius;
};

std::array<Circle, profile.size()> circles_of(const cv::Vec3d& eye, BoardPoint base, double height, double radius) {
  std::array<Circle, profile.size()> circles;
  for (size_t step = 0; step < profile.size(); ++step) {
    const double growth = eye[2] / std::max(eye[2] - height * step / (profile.size() - 1), 1.0);
    circles[step] = {{eye[0] + (base.x - eye[0]) * growth, eye[1] + (base.y - eye[1]) * growth},
                     radius * profile[step] * growth};
  }
  return circles;
}

std::vector<Span> spans_of(std::span<const Circle> circles) {
  constexpr int first = max_body_shift;
  constexpr int last = overhead_side - max_body_shift;
  std::vector<Span> chords;
  for (const Circle& circle : circles) {
    const double x = circle.centre.x * overhead_square + overhead_margin;
    const double y = circle.centre.y * overhead_square + overhead_margin;
    const double radius = circle.radius * overhead_square;
    for (int row = std::max(first, cvRound(y - radius)); row < std::min(last, cvRound(y + radius)); ++row) {
      const double half = std::sqrt(std::max(radius * radius - (row + 0.5 - y) * (row + 0.5 - y), 0.0));
      const Span chord{row, std::max(first, cvRound(x - half)), std::min(last, cvRound(x + half))};
      if (chord.left < chord.end) chords.push_back(chord);
    }
  }
  std::ranges::sort(chords, {}, [](const Span& chord) { return chord.y * overhead_side + chord.left; });
  std::vector<Span> spans;
  for (const Span& chord : chords) {
    if (!spans.empty() && spans.back().y == chord.y && spans.back().end >= chord.left) {
      spans.back().end = std::max(spans.back().end, chord.end);
    } else {
      spans.push_back(chord);
    }
  }
  return spans;
}

}  // namespace

Silhouettes::Silhouettes(const cv::Vec3d& eye) : eye_(eye) {
  for (int square = 0; square < 64; ++square) {
    for (int size = 0; size < body_sizes; ++size) {
      spans_[square][size] = spans_of(circles_of(eye, square_centre(square), heights[size], base_radii[size]));
      for (const Span& span : spans_[square][size]) {
        bounds_[square] |= cv::Rect(span.left - max_body_shift, span.y - max_body_shift,
                                    span.end - span.left + 2 * max_body_shift, 1 + 2 * max_body_shift);
      }
    }
  }
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::stable_sort(order_, {}, [&](int square) { return distance(square_centre(square), {eye[0], eye[1]}); });
  for (int depth = 0; depth < 64; ++depth) depths_[order_[depth]] = depth;
}

cv::Mat1b Silhouettes::paint(const Bodies& bodies) const {
  cv::Mat1b owners(overhead_side, overhead_side, no_owner);
  for (const int square : std::views::reverse(order_)) {
    if (bodies[square].side != nobody)
      for_each_pixel(square, bodies[square], [&](int index) { owners.data[index] = square; });
  }
  return owners;
}

Box Silhouettes::box(int square, Body body, const BoardToPhoto& plane) const {
  constexpr double far = std::numeric_limits<double>::infinity();
  constexpr int points = 16;
  const BoardPoint base{square_centre(square).x + static_cast<double>(body.shift_x) / overhead_square,
                        square_centre(square).y + static_cast<double>(body.shift_y) / overhead_square};
  Box box{far, far, -far, -far};
  for (auto [centre, radius] : circles_of(eye_, base, heights[body.size], base_radii[body.size])) {
    radius += box_margin_squares;
    for (int step = 0; step < points; ++step) {
      const double angle = 2 * std::numbers::pi * step / points;
      const PhotoPoint at = plane({centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)});
      box = {std::min(box.left, at.x), std::min(box.top, at.y), std::max(box.right, at.x), std::max(box.bottom, at.y)};
    }
  }
  return box;
}

}  // namespace chesslens
