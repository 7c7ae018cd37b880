#include "negative.hpp"

#include <opencv2/imgproc.hpp>

#include "orient.hpp"

namespace chesslens {

namespace {

constexpr int pixels_per_square = 32;
constexpr int inset_pixels = 3;
constexpr double least_step_deviations = 0.6;
// Keeps a few pieces from seeming sure.
constexpr double neutral_rays = 20;

constexpr double prior_log_odds = -3;
// From either side, the top left square of a diagram is light.
constexpr double dark_corner_log_likelihood = 4;
constexpr double light_outlines_log_likelihood = 5.5;
// Some sets give their pieces a white rim, which is dark in the negative.
constexpr double least_outlines_log_likelihood = -2.5;

// Going along a row of pixels: 1 if the first thing met is lighter than the ground, -1 if darker, and 0 for nothing.
int first_step(const uchar* pixel, int way, double least_step) {
  for (std::ptrdiff_t along = 1; along < pixels_per_square / 2; ++along) {
    const int step = pixel[along * way] - *pixel;
    if (std::abs(step) > least_step) return step > 0 ? 1 : -1;
  }
  return 0;
}

// From -1 where the pieces have dark edges, as those of both colours have in nearly every set, to 1 for light ones.
double outline_lightness(const Photo& photo, const BoardToPhoto& plane) {
  cv::Mat1b grey;
  cv::cvtColor(photo.warp_to_rgb(plane * scale_and_shift<ViewSpace, BoardSpace>(1.0 / pixels_per_square, 0, 0),
                                 {8 * pixels_per_square, 8 * pixels_per_square}),
               grey, cv::COLOR_RGB2GRAY);
  cv::Scalar mean;
  cv::Scalar deviation;
  cv::meanStdDev(grey, mean, deviation);
  const double least_step = least_step_deviations * deviation[0];
  double votes = 0;
  double rays = neutral_rays;
  for (int square = 0; square < 64; ++square) {
    for (const int way : {1, -1}) {
      const int x = square % 8 * pixels_per_square + (way > 0 ? inset_pixels : pixels_per_square - 1 - inset_pixels);
      const cv::Mat1b edge =
          grey(cv::Rect(x, square / 8 * pixels_per_square + pixels_per_square / 4, 1, pixels_per_square / 2));
      const auto [darkest, lightest] = std::minmax_element(edge.begin(), edge.end());
      // Hatching has steps of its own.
      if (*lightest - *darkest > least_step / 2) continue;
      for (int y = 0; y < edge.rows; ++y) {
        const int step = first_step(&edge(y, 0), way, least_step);
        votes += step;
        rays += std::abs(step);
      }
    }
  }
  return votes / rays;
}

}  // namespace

double negative_log_odds(const Photo& photo, const BoardToPhoto& upright) {
  return prior_log_odds - dark_corner_log_likelihood * first_square_lightness(photo, upright) +
         std::max(light_outlines_log_likelihood * outline_lightness(photo, upright), least_outlines_log_likelihood);
}

}  // namespace chesslens
