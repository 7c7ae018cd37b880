#include "logo.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <span>

namespace chesslens {

namespace {

constexpr int pixels_per_square = 24;
constexpr double reach_outside_squares = 2;
constexpr double reach_inside_squares = 1;
constexpr int smallest_logo_pixels = 10;
constexpr int largest_logo_pixels = 40;
constexpr double size_step = 1.12;
constexpr double least_correlation = 0.6;
constexpr double least_lead = 1.1;

// The surroundings of a corner, turned so that the board lies down and to the right.
cv::Mat1b corner_view(const Photo& photo, const BoardToPhoto& plane, int corner) {
  const int side = cvRound((reach_outside_squares + reach_inside_squares) * pixels_per_square);
  const auto to_board =
      scale_and_shift<ViewSpace, BoardSpace>(1.0 / pixels_per_square, -reach_outside_squares, -reach_outside_squares);
  cv::Mat1b grey;
  cv::cvtColor(photo.warp_finely(plane_from_corner(plane, corner) * to_board, {side, side}), grey, cv::COLOR_RGB2GRAY);
  return grey;
}

}  // namespace

std::optional<int> find_logo(const Photo& photo, const BoardToPhoto& plane, const cv::Mat& logo) {
  cv::Mat1b mark;
  cv::cvtColor(logo, mark, cv::COLOR_RGB2GRAY);
  std::array<double, 4> scores{};
  std::array<double, 4> correlations{};
  for (int corner = 0; corner < 4; ++corner) {
    const cv::Mat1b view = corner_view(photo, plane, corner);
    for (int step = 0; smallest_logo_pixels * std::pow(size_step, step) <= largest_logo_pixels; ++step) {
      const double side = smallest_logo_pixels * std::pow(size_step, step);
      const double scale = side / std::max(mark.cols, mark.rows);
      cv::Mat1b pattern;
      cv::resize(mark, pattern, {std::max(3, cvRound(mark.cols * scale)), std::max(3, cvRound(mark.rows * scale))}, 0,
                 0, cv::INTER_AREA);
      for (int turn = 0; turn < 4; ++turn) {
        cv::Mat1f matches;
        cv::matchTemplate(view, pattern, matches, cv::TM_CCOEFF_NORMED);
        const double correlation = std::min(0.99F, *std::ranges::max_element(std::span(matches[0], matches.total())));
        // A small pattern matches by chance more easily.
        const double score = std::atanh(std::max(correlation, 0.0)) * std::sqrt(side);
        if (score > scores[corner]) {
          scores[corner] = score;
          correlations[corner] = correlation;
        }
        cv::rotate(pattern.clone(), pattern, cv::ROTATE_90_CLOCKWISE);
      }
    }
  }
  const int best = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
  const double rival = std::max({scores[(best + 1) % 4], scores[(best + 2) % 4], scores[(best + 3) % 4]});
  if (correlations[best] < least_correlation || scores[best] < least_lead * rival) return std::nullopt;
  return best;
}

}  // namespace chesslens
