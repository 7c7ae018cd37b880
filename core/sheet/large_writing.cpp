#include "large_writing.hpp"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "core/vision/homography_fit.hpp"
#include "core/vision/median.hpp"

namespace chesslens {
namespace {

constexpr int row_pixels = 28;
constexpr int least_width = 3 * row_pixels;
constexpr int max_width = 14 * row_pixels;
// Longer than a dash, and than a tall 1.
constexpr int least_level_rule = 5 * row_pixels / 2;
constexpr int least_upright_rule = 5 * row_pixels;
constexpr int widest_stroke = 9;
constexpr int widest_rule = 11;  // as it is taken out
constexpr double max_brightness_of_rule = 0.92;
constexpr double least_ink_levels = 8;  // above twice the paper's grain
constexpr int least_sign_height = row_pixels / 2;
constexpr double core_darkness = 1.5;  // as a multiple of the faintest ink
constexpr int least_core_pixels = 10;
constexpr int side_pixels = 12;  // where the frame and the move numbers leave traces
constexpr int max_line_height = 6 * row_pixels;
constexpr double least_overlap_in_line = 0.15;
// The part of the crop that the writing is fitted into.
constexpr int fitted_width = 112;
constexpr int fitted_height = 30;
constexpr int least_fitted_height = 22;
constexpr int fitted_middle = 22;
constexpr double max_stretch = 1.3;

cv::Mat morphed(const cv::Mat& image, cv::MorphTypes operation, int width, int height) {
  cv::Mat result;
  cv::morphologyEx(image, result, operation, cv::Mat1b::ones(height | 1, width | 1));
  return result;
}

// How dark each pixel is, with the rules taken out, and the strokes that crossed them joined again.
cv::Mat1b strokes_of(const cv::Mat1b& view) {
  const cv::Mat level = morphed(morphed(view, cv::MORPH_ERODE, 1, 3), cv::MORPH_CLOSE, least_level_rule, 1);
  const cv::Mat upright = morphed(morphed(view, cv::MORPH_ERODE, 3, 1), cv::MORPH_CLOSE, 1, least_upright_rule);
  const cv::Mat1b paper = morphed(view, cv::MORPH_CLOSE, widest_stroke, widest_stroke);
  const cv::Mat1b rules =
      morphed(cv::Mat(cv::min(level, upright)) < cv::Mat(paper * max_brightness_of_rule), cv::MORPH_DILATE, 3, 3);
  cv::Mat1b strokes;
  cv::divide(paper - view, paper, strokes, UINT8_MAX);
  strokes.setTo(0, rules);
  const cv::Mat1b thick = morphed(strokes, cv::MORPH_DILATE, 3, 3);
  const cv::Mat joined =
      cv::max(morphed(thick, cv::MORPH_CLOSE, 1, widest_rule), morphed(thick, cv::MORPH_CLOSE, widest_rule, 1));
  morphed(joined, cv::MORPH_ERODE, 3, 3).copyTo(strokes, rules);
  return strokes;
}

std::vector<cv::Rect> lines_in(const cv::Mat1b& strokes, double grain) {
  cv::Mat1b smooth;
  cv::blur(strokes, smooth, {2, 2});
  cv::Mat labels;
  cv::Mat1i stats;
  cv::Mat centres;
  const double faintest = 2 * grain + least_ink_levels;
  const int count =
      cv::connectedComponentsWithStats(morphed(smooth > faintest, cv::MORPH_DILATE, 3, 7), labels, stats, centres);
  std::vector<cv::Rect> signs;
  for (int label = 1; label < count; ++label) {
    const cv::Rect sign(stats(label, cv::CC_STAT_LEFT), stats(label, cv::CC_STAT_TOP), stats(label, cv::CC_STAT_WIDTH),
                        stats(label, cv::CC_STAT_HEIGHT));
    const bool is_at_side = sign.br().x < side_pixels || sign.x > strokes.cols - side_pixels;
    if (sign.height <= least_sign_height || is_at_side) continue;
    // A smudge is wide and pale, and a stroke has a dark core.
    if (cv::countNonZero((labels(sign) == label) & (smooth(sign) > core_darkness * faintest)) >= least_core_pixels)
      signs.push_back(sign);
  }
  std::ranges::stable_sort(signs, {}, &cv::Rect::y);
  std::vector<cv::Rect> lines;
  for (const cv::Rect& sign : signs) {
    if (!lines.empty() &&
        lines.back().br().y - sign.y > least_overlap_in_line * std::min(sign.height, lines.back().height)) {
      lines.back() |= sign;
    } else {
      lines.push_back(sign);
    }
  }
  std::erase_if(lines, [](const cv::Rect& line) { return line.width < row_pixels || line.height > max_line_height; });
  return lines;
}

cv::Mat1b fitted(const cv::Mat1b& writing, double grain) {
  const double aspect = static_cast<double>(writing.cols) / writing.rows;
  const int width = std::clamp(static_cast<int>(max_stretch * aspect * fitted_height), 1, fitted_width);
  const int height = std::clamp(static_cast<int>(max_stretch * width / aspect), least_fitted_height, fitted_height);
  // A pen is no wider for writing large, so its strokes would fade as they shrink.
  const int thickening = writing.rows / height;
  cv::Mat1b thick;
  cv::dilate(writing.clone(), thick, cv::Mat1b::ones(std::max(thickening, 1), std::max(thickening, 1)));
  cv::Mat1b crop(cell_height, cell_width, uchar{0});
  const cv::Mat1b place = crop(cv::Rect((cell_width - width) / 2, fitted_middle - height / 2, width, height));
  cv::resize(thick - grain, place, place.size(), 0, 0, cv::INTER_AREA);
  return UINT8_MAX - crop;
}

}  // namespace

std::vector<WritingLine> lines_of_writing(const Photo& ink, const Quad& area, int rows) {
  const int height = rows * row_pixels;
  const double aspect = distance(area[0], area[1]) / std::max(distance(area[0], area[3]), 1.0);
  const int width = static_cast<int>(std::clamp<double>(height * aspect, least_width, max_width));
  const Homography<ViewSpace, BoardSpace> frame{{8.0 / width, 0, 0, 0, 8.0 / height, 0, 0, 0, 1}};
  const cv::Mat1b strokes = strokes_of(ink.warp_finely(plane_through(area) * frame, {width, height}));
  const double grain = median(std::vector<uchar>(strokes.begin(), strokes.end()));
  std::vector<WritingLine> lines;
  for (const cv::Rect& line : lines_in(strokes, grain))
    lines.push_back(
        {fitted(strokes(line), grain), (line.y + line.height / 2.0) / row_pixels, 1.0 * line.height / row_pixels});
  return lines;
}

}  // namespace chesslens
