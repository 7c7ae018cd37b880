#include "cell_crop.hpp"

#include <algorithm>

#include "core/vision/homography_fit.hpp"

namespace chesslens {

namespace {
// Shares of the cell's size. Descenders reach further than ascenders.
constexpr double margin_left = 0.09;
constexpr double margin_right = 0.11;
constexpr double margin_above = 0.2;
constexpr double margin_below = 0.35;
}  // namespace

cv::Mat ink_of(const cv::Mat& colour) {
  cv::Mat1b ink(colour.size());
  const int channels = colour.channels();
  for (int row = 0; row < ink.rows; ++row) {
    const uchar* pixel = colour.ptr(row);
    for (uchar& grey : std::span(ink[row], ink.cols)) {
      // Half brightness, and half the darkest channel, which is where a pale green or red pen shows.
      grey = (pixel[0] + 2 * pixel[1] + pixel[2] + 4 * std::min({pixel[0], pixel[1], pixel[2]})) / 8;
      pixel += channels;
    }
  }
  return ink;
}

cv::Mat1b crop_cell(const Photo& ink, const Quad& quad) {
  // The cell is taken for a board, so its sides are 8 long.
  const Homography<ViewSpace, BoardSpace> frame{{8 * (1 + margin_left + margin_right) / cell_width, 0, -8 * margin_left, 0,
                                                 8 * (1 + margin_above + margin_below) / cell_height, -8 * margin_above, 0, 0, 1}};
  return ink.warp_finely(plane_through(quad) * frame, {cell_width, cell_height});
}

Tensor recogniser_input(std::span<const cv::Mat1b> crops) {
  Tensor input{{static_cast<int>(crops.size()), 1, cell_height, cell_width}, {}};
  input.values.reserve(crops.size() * cell_height * cell_width);
  for (const cv::Mat1b& crop : crops) append_planes(crop, measure_exposure(crop), input.values);
  return input;
}

}  // namespace chesslens
