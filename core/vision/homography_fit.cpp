#include "homography_fit.hpp"

#include <opencv2/imgproc.hpp>

namespace chesslens {

namespace {
// In square pixels for a unit of perspective. A handful of matches outweighs it.
constexpr double perspective_penalty = 10;
}  // namespace

std::optional<Homography<BoardSpace, ViewSpace>> fit_homography(std::span<const Match> matches) {
  if (matches.size() < 3) return std::nullopt;
  cv::Vec4d mean;
  for (const Match& match : matches) mean += cv::Vec4d(match.board.x, match.board.y, match.view.x, match.view.y);
  mean /= static_cast<double>(matches.size());

  using Row = cv::Vec<double, 8>;
  cv::Matx<double, 8, 8> normal;
  Row moments;
  normal(6, 6) = normal(7, 7) = perspective_penalty;
  for (const Match& match : matches) {
    const double x = match.board.x - mean[0];
    const double y = match.board.y - mean[1];
    const double u = match.view.x - mean[2];
    const double v = match.view.y - mean[3];
    const Row across(x, y, 1, 0, 0, 0, -u * x, -u * y);
    const Row down(0, 0, 0, x, y, 1, -v * x, -v * y);
    normal += (across * across.t() + down * down.t()) * match.weight;
    moments += (across * u + down * v) * match.weight;
  }
  Row h;
  if (!cv::solve(normal, moments, h, cv::DECOMP_CHOLESKY)) return std::nullopt;
  const Homography<BoardSpace, ViewSpace> centred{{h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7], 1}};
  return scale_and_shift<ViewSpace, ViewSpace>(1, mean[2], mean[3]) * centred *
         scale_and_shift<BoardSpace, BoardSpace>(1, -mean[0], -mean[1]);
}

BoardToPhoto plane_through(const std::array<PhotoPoint, 4>& corners) {
  std::array<cv::Point2f, 4> from;
  std::array<cv::Point2f, 4> to;
  for (size_t index = 0; index < 4; ++index) {
    from[index] = cv::Point2d(board_corners[index].x, board_corners[index].y);
    to[index] = cv::Point2d(corners[index].x, corners[index].y);
  }
  return {cv::getPerspectiveTransform(from.data(), to.data())};
}

}  // namespace chesslens
