// The shapes that pieces make in the overhead view. A piece is a stack of level discs, and each disc stays a circle.
#pragma once

#include "overhead.hpp"

namespace chesslens {

constexpr int body_sizes = 6;
constexpr int max_body_shift = 4;  // pixels from the middle of the square

enum Side : std::uint8_t { nobody, white_side, black_side };

struct Body {
  Side side = nobody;
  std::uint8_t size = 0;  // from a small pawn to a tall king
  std::int8_t shift_x = 0;
  std::int8_t shift_y = 0;
};

using Bodies = std::array<Body, 64>;

struct Span {
  int y;
  int left;
  int end;
};

class Silhouettes {
 public:
  explicit Silhouettes(const cv::Vec3d& eye);

  // Of a piece in the middle of its square. Any shift keeps it inside the view.
  [[nodiscard]] const std::vector<Span>& spans(int square, int size) const { return spans_[square][size]; }
  // Holds every size at every shift.
  [[nodiscard]] cv::Rect bounds(int square) const { return bounds_[square]; }
  // The squares from the nearest to the furthest, and each one's place in that order.
  [[nodiscard]] const std::array<int, 64>& near_to_far() const { return order_; }
  [[nodiscard]] int depth(int square) const { return depths_[square]; }
  [[nodiscard]] const cv::Vec3d& eye() const { return eye_; }

  template <typename Visit>
  void for_each_pixel(int square, Body body, Visit visit) const {
    for (const Span& span : spans(square, body.size)) {
      const int row = (span.y + body.shift_y) * overhead_side + body.shift_x;
      for (int index = row + span.left; index < row + span.end; ++index) visit(index);
    }
  }

  // The square of the nearest piece at each pixel, or `no_owner`.
  static constexpr uchar no_owner = 64;
  [[nodiscard]] cv::Mat1b paint(const Bodies& bodies) const;

  [[nodiscard]] Box box(int square, Body body, const BoardToPhoto& plane) const;

 private:
  cv::Vec3d eye_;
  std::array<std::array<std::vector<Span>, body_sizes>, 64> spans_;
  std::array<cv::Rect, 64> bounds_;
  std::array<int, 64> order_{};
  std::array<int, 64> depths_{};
};

}  // namespace chesslens
