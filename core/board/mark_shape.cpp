#include "mark_shape.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <vector>

namespace chesslens {

namespace {

constexpr int template_side = 32;
// Intersection over union. Blur takes a triangle's tips off.
constexpr double least_overlap_with_triangle = 0.78;
constexpr double least_overlap = 0.89;
constexpr double least_triangle_aspect = 0.7;
constexpr double least_aspect = 0.85;
// A B has a stem where an 8 has a waist.
constexpr double deepest_dent_in_stem_heights = 0.06;
constexpr double outline_share_of_depth = 0.4;

cv::Mat1b with_holes_filled(const cv::Mat1b& ink) {
  cv::Mat1b bare;
  cv::copyMakeBorder(ink == 0, bare, 1, 1, 1, 1, cv::BORDER_CONSTANT, 255);
  cv::Mat1i labels;
  cv::connectedComponents(bare, labels, 4);
  return labels(cv::Rect({1, 1}, ink.size())) != labels(0, 0);
}

// Each row of the template is centred, and `width_at` takes and gives shares of the side.
double overlap(const cv::Mat1b& filled, double (*width_at)(double)) {
  int both = 0;
  int either = 0;
  for (int y = 0; y < template_side; ++y) {
    const double width = width_at((y + 0.5) / template_side);
    for (int x = 0; x < template_side; ++x) {
      const bool is_within = std::abs(2 * (x + 0.5) / template_side - 1) < width;
      const bool is_inked = filled(y, x) >= 128;
      both += is_within && is_inked ? 1 : 0;
      either += is_within || is_inked ? 1 : 0;
    }
  }
  return static_cast<double>(both) / either;
}

std::optional<MarkShape> geometric_shape(const cv::Mat1b& filled) {
  cv::Mat1b scaled;
  cv::resize(filled, scaled, {template_side, template_side}, 0, 0, cv::INTER_LINEAR);
  const double aspect = static_cast<double>(std::min(filled.rows, filled.cols)) / std::max(filled.rows, filled.cols);
  const double triangle =
      std::max(overlap(scaled, [](double y) { return 0.1 + y; }), overlap(scaled, [](double y) { return 1.1 - y; }));
  if (aspect >= least_triangle_aspect && triangle >= least_overlap_with_triangle) return MarkShape::triangle;
  if (aspect < least_aspect) return std::nullopt;
  const double square = overlap(scaled, [](double) { return 1.0; });
  const double disc = overlap(scaled, [](double y) { return 2 * std::sqrt(y * (1 - y)); });
  if (std::max(square, disc) < least_overlap) return std::nullopt;
  return square > disc ? MarkShape::square : MarkShape::disc;
}

// Where each stroke begins and ends, in the row at this share of the height.
std::vector<cv::Range> strokes_at(const cv::Mat1b& ink, double down) {
  const int y = cvFloor(down * ink.rows);
  std::vector<cv::Range> strokes;
  for (int x = 0; x < ink.cols; ++x) {
    if (ink(y, x) == 0) continue;
    if (strokes.empty() || strokes.back().end < x) strokes.emplace_back(x, x);
    ++strokes.back().end;
  }
  return strokes;
}

bool is_w(const cv::Mat1b& ink) {
  const auto most_strokes =
      std::max({strokes_at(ink, 0.15).size(), strokes_at(ink, 0.3).size(), strokes_at(ink, 0.45).size()});
  const std::vector<cv::Range> feet = strokes_at(ink, 0.88);
  return ink.cols > 0.6 * ink.rows && most_strokes >= 3 && feet.size() == 2 &&
         feet[1].end - feet[0].start < 0.8 * ink.cols;
}

bool is_b(const cv::Mat1b& ink, const cv::Mat1b& filled) {
  cv::Mat1i labels;
  cv::Mat1i bounds;
  cv::Mat1d centres;
  if (cv::connectedComponentsWithStats(filled & ~ink, labels, bounds, centres, 4) != 3) return false;
  const auto [upper, lower] = std::minmax({centres(1, 1), centres(2, 1)});
  const auto stem_at = [&](double down) { return strokes_at(ink, down).front().start; };
  const double dent = std::max(stem_at(0.42), stem_at(0.48)) - (stem_at(0.22) + stem_at(0.72)) / 2.0;
  return upper < 0.42 * ink.rows && lower > 0.55 * ink.rows && dent < deepest_dent_in_stem_heights * ink.rows &&
         ink.cols > 0.58 * ink.rows && ink.cols < 1.2 * ink.rows;
}

}  // namespace

std::optional<MarkShape> shape_of_mark(const cv::Mat1b& ink) {
  const cv::Mat1b filled = with_holes_filled(ink);
  if (is_w(ink)) return MarkShape::letter_w;
  if (is_b(ink, filled)) return MarkShape::letter_b;
  return geometric_shape(filled);
}

cv::Mat1b inside_of_mark(const cv::Mat1b& ink) {
  const cv::Mat cross = cv::getStructuringElement(cv::MORPH_CROSS, {3, 3});
  // Each has one more layer of pixels taken off, down to none.
  std::vector<cv::Mat1b> peeled{with_holes_filled(ink)};
  while (cv::countNonZero(peeled.back()) > 0) {
    cv::Mat1b smaller;
    cv::erode(peeled.back(), smaller, cross, {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    peeled.push_back(smaller);
  }
  return peeled[cvFloor(outline_share_of_depth * static_cast<double>(peeled.size() - 1))];
}

}  // namespace chesslens
