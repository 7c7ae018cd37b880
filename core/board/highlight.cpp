#include "highlight.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "core/vision/median.hpp"

namespace chesslens {

namespace {

constexpr int pixels_per_square = 32;
// Where a piece leaves most of its square to be seen: the corners, and to the left and right.
const std::array<cv::Rect, 6> ground_patches{
    {{3, 3, 5, 4}, {24, 3, 5, 4}, {3, 24, 3, 5}, {26, 24, 3, 5}, {3, 10, 3, 10}, {26, 10, 3, 10}}};
constexpr int frame_reach_pixels = 4;
constexpr int corner_pixels = 4;
// A photo of a screen is lit unevenly, so a square is held against the nearest empty ones of its colour.
constexpr size_t peer_count = 7;
// Distances in RGB, on a board whose squares are all alike.
constexpr double least_tint_levels = 6;
constexpr double least_frame_levels = 12;
// Grain, hatching and moiré make all squares differ. A highlight has to be beyond this many of their deviations.
constexpr double least_deviations = 2;
// The empty squares that differ most may be highlighted, and are left out of that.
constexpr size_t most_marked_empty_squares = 3;
// Large pieces, or their shadows, change all the squares that they stand on. The one of this rank, from 0, shows how
// much.
constexpr size_t rank_of_plain_piece = 2;
constexpr double least_times_plain_piece = 1.3;

using Strengths = std::array<double, 64>;
// For each square, how each of some parts of it differs from the usual.
using Changes = std::array<std::vector<cv::Vec3f>, 64>;

double size_of(const cv::Vec3f& change) { return cv::norm(change); }

class EmptyPeers {
 public:
  EmptyPeers(const cv::Mat3b& view, const Placement& placement) : view_(view) {
    for (int square = 0; square < 64; ++square) {
      std::vector<int>& peers = peers_[square];
      for (int other = 0; other < 64; ++other) {
        const bool has_same_colour = (square / 8 + square + other / 8 + other) % 2 == 0;
        if (other != square && has_same_colour && placement[other] == no_piece) peers.push_back(other);
      }
      std::ranges::stable_sort(peers, {},
                               [&](int other) { return distance(square_centre(other), square_centre(square)); });
      peers.resize(std::min(peers.size(), peer_count));
    }
  }

  // A part is held against the same part of its peers, so a grid that is a little off does no harm.
  [[nodiscard]] Changes changes_in(std::span<const cv::Rect> parts) const {
    Changes changes;
    for (const cv::Rect& part : parts) {
      std::array<cv::Vec3f, 64> colours;
      for (int square = 0; square < 64; ++square) {
        const cv::Mat3b pixels = view_(part + cv::Point(square % 8, square / 8) * pixels_per_square);
        for (const cv::Vec3b& pixel : pixels) colours[square] += cv::Vec3f(pixel) / part.area();
      }
      for (int square = 0; square < 64; ++square) {
        std::vector<cv::Vec3f> usual;
        for (const int peer : peers_[square]) usual.push_back(colours[peer]);
        changes[square].push_back(usual.empty() ? cv::Vec3f() : colours[square] - median_colour(usual));
      }
    }
    return changes;
  }

 private:
  cv::Mat3b view_;
  std::array<std::vector<int>, 64> peers_;
};

cv::Matx33d spread_of_plain_squares(const Changes& changes, const Placement& placement) {
  std::vector<std::pair<double, int>> empty;
  for (int square = 0; square < 64; ++square) {
    std::vector<double> sizes(changes[square].size());
    std::ranges::transform(changes[square], sizes.begin(), size_of);
    if (placement[square] == no_piece) empty.emplace_back(median(sizes), square);
  }
  std::ranges::sort(empty);
  empty.resize(empty.size() - std::min(empty.size(), most_marked_empty_squares));
  cv::Matx33d spread;
  for (const auto& [size, square] : empty) {
    for (const cv::Vec3d change : changes[square])
      spread += change * change.t() / static_cast<double>(empty.size() * changes[square].size());
  }
  return spread;
}

// Grain and uneven light change the lightness far more than the hue, so each direction of colour has a unit of its own.
Changes in_units_of_least(Changes changes, double least_levels, const Placement& placement) {
  cv::Vec3d variances;
  cv::Matx33d axes;
  cv::eigen(spread_of_plain_squares(changes, placement), variances, axes);
  cv::Vec3d scales;
  for (int axis = 0; axis < 3; ++axis)
    scales[axis] = 1 / std::sqrt(least_levels * least_levels + least_deviations * least_deviations * variances[axis]);
  const cv::Matx33f to_units = cv::Matx33d::diag(scales) * axes;
  for (auto& parts : changes) {
    for (cv::Vec3f& change : parts) change = to_units * change;
  }
  return changes;
}

// A tint changes all of the ground, where a piece or an arrow leaves some of it as it was.
double tint_in(const std::vector<cv::Vec3f>& patches) { return size_of(std::ranges::min(patches, {}, size_of)); }

// Side by side, and on each from the edge inwards.
std::vector<cv::Rect> frame_lines() {
  constexpr int length = pixels_per_square - 2 * corner_pixels;
  std::vector<cv::Rect> lines;
  for (int side = 0; side < 4; ++side) {
    for (int inset = 0; inset < frame_reach_pixels; ++inset) {
      const int across = side < 2 ? inset : pixels_per_square - 1 - inset;
      lines.push_back(side % 2 == 0 ? cv::Rect(corner_pixels, across, length, 1)
                                    : cv::Rect(across, corner_pixels, 1, length));
    }
  }
  return lines;
}

// A frame changes all four sides in the same way.
double frame_in(const std::vector<cv::Vec3f>& lines) {
  const auto of_side = [&](size_t side) {
    return std::span(lines).subspan(side * frame_reach_pixels, frame_reach_pixels);
  };
  std::vector<cv::Vec3f> strongest(4);
  for (size_t side = 0; side < 4; ++side) strongest[side] = std::ranges::max(of_side(side), {}, size_of);
  const cv::Vec3f direction = cv::normalize(median_colour(strongest));
  const auto along = [&](const cv::Vec3f& change) { return static_cast<double>(change.dot(direction)); };
  double weakest = std::numeric_limits<double>::infinity();
  for (size_t side = 0; side < 4; ++side)
    weakest = std::min(weakest, along(std::ranges::max(of_side(side), {}, along)));
  return weakest;
}

Strengths allowing_for_pieces(Strengths strengths, const Placement& placement) {
  std::vector<double> of_pieces(rank_of_plain_piece + 1);
  for (int square = 0; square < 64; ++square) {
    if (placement[square] != no_piece) of_pieces.push_back(strengths[square]);
  }
  std::ranges::sort(of_pieces, std::greater());
  const double unit = std::max(1.0, least_times_plain_piece * of_pieces[rank_of_plain_piece]);
  for (int square = 0; square < 64; ++square) {
    if (placement[square] != no_piece) strengths[square] /= unit;
  }
  return strengths;
}

}  // namespace

std::array<double, 64> highlight_strengths(const Photo& photo, const BoardToPhoto& plane, const Placement& placement) {
  const auto view = plane * scale_and_shift<ViewSpace, BoardSpace>(1.0 / pixels_per_square, 0, 0);
  const EmptyPeers peers(photo.warp_to_rgb(view, {8 * pixels_per_square, 8 * pixels_per_square}), placement);
  const auto measured = [&](std::span<const cv::Rect> parts, double least_levels, auto strength_in) {
    Strengths strengths{};
    std::ranges::transform(in_units_of_least(peers.changes_in(parts), least_levels, placement), strengths.begin(),
                           strength_in);
    return allowing_for_pieces(strengths, placement);
  };
  Strengths strengths = measured(ground_patches, least_tint_levels, tint_in);
  std::ranges::transform(strengths, measured(frame_lines(), least_frame_levels, frame_in), strengths.begin(),
                         std::ranges::max);
  return strengths;
}

}  // namespace chesslens
