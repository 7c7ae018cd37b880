#include "changes.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace chesslens {

namespace {

constexpr float levels_of_unit = 56;
constexpr int zero_level = 144;
// In the units of `Overhead::colour`.
constexpr float least_change_of_patch = 0.03F;
constexpr float most_noise = 0.06F;
constexpr float noise_factor = 2.5F;
constexpr int patch_pixels = 5;
constexpr float sure_change = 0.35F;
constexpr float least_change = 0.02F;
constexpr float change_range = 0.08F;
constexpr int usual_rank = 14;  // of 32
constexpr float usual_change_factor = 1.3F;
// A piece that shows less of itself than this may have moved unseen.
constexpr float least_seen_pixels = 30;
constexpr float unknown_change = 0.5F;

const cv::Rect thumbnail_board(overhead_margin / 2, overhead_margin / 2, 4 * overhead_square, 4 * overhead_square);

int colour_of(int square) { return (square / 8 + square) % 2; }

// The middle of each square, less the mean of those of its colour.
cv::Mat3f marks_of(const Thumbnail& view) {
  cv::Mat3f marks(64, 1);
  std::array<cv::Vec3f, 2> means{};
  for (int square = 0; square < 64; ++square) {
    const cv::Rect middle = overhead_cell(square, overhead_square / 5);
    const cv::Scalar mean = cv::mean(view({middle.tl() / 2, middle.size() / 2}));
    marks(square) = cv::Vec3d(mean.val);
    means[colour_of(square)] += marks(square) / 32;
  }
  for (int square = 0; square < 64; ++square) marks(square) -= means[colour_of(square)];
  return marks;
}

}  // namespace

Thumbnail thumbnail_of(const Overhead& view) {
  Thumbnail whole;
  view.colour.convertTo(whole, CV_8U, levels_of_unit, zero_level);
  whole.setTo(cv::Scalar::all(zero_level), view.ground == unseen);
  Thumbnail half;
  cv::resize(whole, half, {thumbnail_side, thumbnail_side}, 0, 0, cv::INTER_AREA);
  return half;
}

bool board_differs(const Thumbnail& a, const Thumbnail& b) {
  cv::Mat1f patches;
  cv::blur(difference(a(thumbnail_board).clone(), b(thumbnail_board).clone()), patches, {patch_pixels, patch_pixels});
  const double noise = std::min<double>(cv::mean(patches)[0], most_noise);
  return cv::norm(patches, cv::NORM_INF) > least_change_of_patch + noise_factor * noise;
}

cv::Mat1f difference(const Thumbnail& a, const Thumbnail& b) {
  cv::Mat1f distances(a.size());
  for (size_t pixel = 0; pixel < a.total(); ++pixel) {
    const cv::Vec3f step = cv::Vec3f(a[0][pixel]) - cv::Vec3f(b[0][pixel]);
    distances[0][pixel] = std::min<float>(std::sqrt(step.dot(step)) / levels_of_unit, sure_change);
  }
  return distances;
}

double changed_share(const cv::Mat1f& difference) { return cv::mean(difference(thumbnail_board))[0] / sure_change; }

double likeness_of_pieces(const Thumbnail& a, const Thumbnail& b) {
  const cv::Mat3f first = marks_of(a);
  const cv::Mat3f second = marks_of(b);
  return first.dot(second) / (cv::norm(first) * cv::norm(second) + 1);
}

Shares change_of(const cv::Mat1f& difference, const Silhouettes& silhouettes, const Bodies& before,
                 const Bodies& after) {
  const std::array owners{silhouettes.paint(before), silhouettes.paint(after)};
  Shares means{};
  Shares seen{};
  for (int square = 0; square < 64; ++square) {
    const auto is_nearer = [&](uchar owner) {
      return owner != Silhouettes::no_owner && silhouettes.depth(owner) < silhouettes.depth(square);
    };
    for (const Body& body : {before[square], after[square]}) {
      silhouettes.for_each_pixel(square, body.side == nobody ? Body{nobody, 1} : body, [&](int pixel) {
        if (is_nearer(owners[0].data[pixel]) || is_nearer(owners[1].data[pixel])) return;
        means[square] += difference(pixel / overhead_side / 2, pixel % overhead_side / 2) / 2;
        seen[square] += 0.5F;
      });
    }
    means[square] /= std::max(seen[square], 1.0F);
  }
  // Noise, a nudge or a shadow changes every square a little, and another lamp may change all the dark ones.
  std::array<std::array<float, 32>, 2> sorted{};
  for (int square = 0; square < 64; ++square) sorted[colour_of(square)][square / 2] = means[square];
  for (auto& half : sorted) std::ranges::sort(half);
  Shares change{};
  for (int square = 0; square < 64; ++square) {
    const float usual = sorted[colour_of(square)][usual_rank];
    change[square] =
        std::clamp<float>((means[square] - usual_change_factor * usual - least_change) / change_range, 0, 1);
    if (seen[square] < least_seen_pixels) change[square] = std::max(change[square], unknown_change);
  }
  return change;
}

}  // namespace chesslens
