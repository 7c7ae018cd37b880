#include "highlight.hpp"

#include <functional>
#include <limits>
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
// Distances in RGB.
constexpr double least_tint_levels = 9;
constexpr double least_frame_levels = 22;
// Grain, hatching and moiré make all squares differ. The empty one of this rank, from 0, shows by how much.
constexpr size_t rank_of_plain_square = 3;
constexpr double least_times_plain = 1.8;

using Strengths = std::array<double, 64>;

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

  // How one part of each square differs from the same part of its peers, which a grid that is a little off does not
  // change.
  [[nodiscard]] std::array<cv::Vec3f, 64> changes_in(const cv::Rect& part) const {
    std::array<cv::Vec3f, 64> colours;
    for (int square = 0; square < 64; ++square) {
      const cv::Mat3b pixels = view_(part + cv::Point(square % 8, square / 8) * pixels_per_square);
      for (const cv::Vec3b& pixel : pixels) colours[square] += cv::Vec3f(pixel) / part.area();
    }
    std::array<cv::Vec3f, 64> changes;
    for (int square = 0; square < 64; ++square) {
      std::vector<cv::Vec3f> usual;
      for (const int peer : peers_[square]) usual.push_back(colours[peer]);
      if (!usual.empty()) changes[square] = colours[square] - median_colour(usual);
    }
    return changes;
  }

 private:
  cv::Mat3b view_;
  std::array<std::vector<int>, 64> peers_;
};

// A tint changes all of the ground, where a piece or an arrow leaves some of it as it was.
Strengths tints(const EmptyPeers& peers) {
  std::array<std::vector<double>, 64> sizes;
  for (const cv::Rect& patch : ground_patches) {
    const auto changes = peers.changes_in(patch);
    for (int square = 0; square < 64; ++square) sizes[square].push_back(cv::norm(changes[square]));
  }
  Strengths strengths{};
  std::ranges::transform(sizes, strengths.begin(), [](const auto& all) { return quantile(all, 0.2); });
  return strengths;
}

cv::Rect line_along(int side, int inset) {
  const int across = side < 2 ? inset : pixels_per_square - 1 - inset;
  constexpr int length = pixels_per_square - 2 * corner_pixels;
  return side % 2 == 0 ? cv::Rect(corner_pixels, across, length, 1) : cv::Rect(across, corner_pixels, 1, length);
}

// A frame changes all four sides in the same way.
Strengths frames(const EmptyPeers& peers) {
  std::array<std::array<std::vector<cv::Vec3f>, 4>, 64> lines;
  for (int side = 0; side < 4; ++side) {
    for (int inset = 0; inset < frame_reach_pixels; ++inset) {
      const auto changes = peers.changes_in(line_along(side, inset));
      for (int square = 0; square < 64; ++square) lines[square][side].push_back(changes[square]);
    }
  }
  const auto size_of = [](const cv::Vec3f& change) { return cv::norm(change); };
  Strengths strengths{};
  for (int square = 0; square < 64; ++square) {
    std::vector<cv::Vec3f> strongest;
    for (const auto& side : lines[square]) strongest.push_back(std::ranges::max(side, {}, size_of));
    const cv::Vec3f direction = cv::normalize(median_colour(strongest));
    const auto along = [&](const cv::Vec3f& change) { return static_cast<double>(change.dot(direction)); };
    strengths[square] = std::numeric_limits<double>::infinity();
    for (const auto& side : lines[square])
      strengths[square] = std::min(strengths[square], along(std::ranges::max(side, {}, along)));
  }
  return strengths;
}

Strengths in_units_of_least(Strengths strengths, double least, const Placement& placement) {
  std::vector<double> of_empty(rank_of_plain_square + 1);
  for (int square = 0; square < 64; ++square) {
    if (placement[square] == no_piece) of_empty.push_back(strengths[square]);
  }
  std::ranges::sort(of_empty, std::greater());
  const double unit = std::max(least, least_times_plain * of_empty[rank_of_plain_square]);
  for (double& strength : strengths) strength /= unit;
  return strengths;
}

}  // namespace

std::array<double, 64> highlight_strengths(const Photo& photo, const BoardToPhoto& plane, const Placement& placement) {
  const auto view = plane * scale_and_shift<ViewSpace, BoardSpace>(1.0 / pixels_per_square, 0, 0);
  const EmptyPeers peers(photo.warp_to_rgb(view, {8 * pixels_per_square, 8 * pixels_per_square}), placement);
  Strengths strengths = in_units_of_least(tints(peers), least_tint_levels, placement);
  std::ranges::transform(strengths, in_units_of_least(frames(peers), least_frame_levels, placement), strengths.begin(),
                         std::ranges::max);
  return strengths;
}

}  // namespace chesslens
