#include "margin.hpp"

#include <opencv2/imgproc.hpp>

#include "core/vision/median.hpp"

namespace chesslens {

namespace {

constexpr int pixels_per_square = 40;
// A caption beside the board needs the more room.
const cv::Point margin_squares(5, 4);
const cv::Rect squares(margin_squares* pixels_per_square, cv::Size(8, 8) * pixels_per_square);
const cv::Size view_size(squares.tl() + squares.br());
// A letter's width, and a space.
constexpr double edge_squares = 0.25;
// The ground is judged on a coarse copy, over some two squares, which is more than any mark fills.
constexpr int coarse_step = 8;
constexpr int ground_window = 11;
constexpr double least_share_of_contrast = 0.27;
constexpr int least_blot_pixels = 8;

const auto view_to_board =
    scale_and_shift<ViewSpace, BoardSpace>(1.0 / pixels_per_square, -margin_squares.x, -margin_squares.y);

// The coarse cells that show the photo, and not the board.
cv::Mat1b cells_round_board(const Photo& photo, const BoardToPhoto& plane) {
  cv::Mat1b cells(view_size / coarse_step);
  for (int y = 0; y < cells.rows; ++y) {
    for (int x = 0; x < cells.cols; ++x) {
      const BoardPoint point = view_to_board({(x + 0.5) * coarse_step, (y + 0.5) * coarse_step});
      cells(y, x) = !is_on_board(point) && photo.contains(plane(point)) ? 255 : 0;
    }
  }
  return cells;
}

std::vector<uchar> levels_under(const cv::Mat1b& grey, const cv::Mat1b& mask) {
  std::vector<uchar> levels;
  for (auto level = grey.begin(), chosen = mask.begin(); level != grey.end(); ++level, ++chosen) {
    if (*chosen != 0) levels.push_back(*level);
  }
  return levels;
}

cv::Mat1b ground_under(const cv::Mat1b& grey, const cv::Mat1b& cells) {
  cv::Mat1b coarse;
  cv::resize(grey, coarse, cells.size(), 0, 0, cv::INTER_AREA);
  coarse.setTo(median(levels_under(coarse, cells)), ~cells);
  cv::Mat1b ground;
  cv::medianBlur(coarse, ground, ground_window);
  cv::resize(ground, ground, grey.size());
  return ground;
}

}  // namespace

Margin margin_of(const Photo& photo, const BoardToPhoto& plane) {
  const cv::Mat1b cells = cells_round_board(photo, plane);
  if (cv::countNonZero(cells) == 0) return {};
  const cv::Mat3b view = photo.warp_to_rgb(plane * view_to_board, view_size);
  cv::Mat1b grey;
  cv::cvtColor(view, grey, cv::COLOR_RGB2GRAY);
  const std::vector<uchar> levels = grey(squares).clone().reshape(1, 1);
  Margin margin{{}, static_cast<double>(quantile(levels, 0.005)), static_cast<double>(quantile(levels, 0.98))};

  const cv::Mat1b ground = ground_under(grey, cells);
  cv::Mat1b difference;
  cv::absdiff(grey, ground, difference);
  cv::Mat1b ink = difference > least_share_of_contrast * (margin.white - margin.black);
  ink(squares) = 0;
  ink &= photo.coverage(plane * view_to_board, ink.size());

  cv::Mat1i labels;
  cv::Mat1i stats;
  cv::Mat1d centres;
  const int count = cv::connectedComponentsWithStats(ink, labels, stats, centres);
  for (int label = 1; label < count; ++label) {
    if (stats(label, cv::CC_STAT_AREA) < least_blot_pixels) continue;
    const cv::Rect area(stats(label, cv::CC_STAT_LEFT), stats(label, cv::CC_STAT_TOP), stats(label, cv::CC_STAT_WIDTH),
                        stats(label, cv::CC_STAT_HEIGHT));
    const BoardPoint corner = view_to_board({static_cast<double>(area.x), static_cast<double>(area.y)});
    margin.blots.push_back({{{corner.x, corner.y}, cv::Size2d(area.size()) / static_cast<double>(pixels_per_square)},
                            labels(area) == label,
                            view(area),
                            static_cast<double>(ground(area.tl()))});
  }
  return margin;
}

bool is_cut_by_margin(const cv::Rect2d& bounds) {
  return std::max(-bounds.x, bounds.br().x - 8) > margin_squares.x - edge_squares ||
         std::max(-bounds.y, bounds.br().y - 8) >= margin_squares.y - 1.0 / pixels_per_square;
}

}  // namespace chesslens
