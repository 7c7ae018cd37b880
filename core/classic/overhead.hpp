// The board squared up, with the light taken out of it.
#pragma once

#include <cstdint>

#include "core/vision/photo.hpp"

namespace chesslens {

constexpr int overhead_square = 20;                   // pixels
constexpr int overhead_margin = 2 * overhead_square;  // for the pieces that lean off the board
constexpr int overhead_side = 8 * overhead_square + 2 * overhead_margin;
inline const auto overhead_to_board = scale_and_shift<ViewSpace, BoardSpace>(1.0 / overhead_square, -2, -2);
inline const cv::Rect overhead_board(overhead_margin, overhead_margin, 8 * overhead_square, 8 * overhead_square);

// The pixels of a square, less a rim.
inline cv::Rect overhead_cell(int square, int rim = 0) {
  return {overhead_margin + square % 8 * overhead_square + rim, overhead_margin + square / 8 * overhead_square + rim,
          overhead_square - 2 * rim, overhead_square - 2 * rim};
}

// What a pixel shows when no piece is in the way. The rings go outwards from the board's edge.
enum Ground : std::uint8_t { light_square, dark_square, seam, ring_1, ring_2, ring_3, ring_4, unseen };
constexpr int ground_count = unseen;

struct Overhead {
  // Logarithms of ratios: of brightness to a light square's at that place, of red to green, and of blue to green.
  cv::Mat3f colour;
  cv::Mat1f relief;  // how steeply the colour changes
  cv::Mat1b ground;
  // For each square, the colour of its kind at that place, and its own colour with nothing on it.
  cv::Mat3f usual;
  cv::Mat3f bare;
  bool first_is_light = true;

  [[nodiscard]] bool is_light(int square) const { return (square / 8 + square) % 2 == (first_is_light ? 0 : 1); }
};

// RGBA, with an alpha of 255 only inside the photo.
cv::Mat warp_overhead(const Photo& photo, const BoardToPhoto& plane);

Overhead flatten_light(const cv::Mat& warped);

inline Overhead overhead_of(const Photo& photo, const BoardToPhoto& plane) {
  return flatten_light(warp_overhead(photo, plane));
}

}  // namespace chesslens
