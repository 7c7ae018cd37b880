#include "orient.hpp"

#include <opencv2/imgproc.hpp>

#include "decode.hpp"
#include "game_statistics.hpp"

namespace chesslens {

namespace {

// Log odds. About one casual board in twenty is set up a quarter turn off.
constexpr double right_colours_log_likelihood = 3;
// Photos are taken from White's side a little more often than from Black's.
constexpr double whites_side_log_likelihood = 0.3;

constexpr double games_set_up_against_coordinates = 0.1;
// Shares of diagrams. A site shows each player their own side, and a book nearly always shows White's.
constexpr double screens_from_black = 0.25;
constexpr double books_from_black = 0.01;
constexpr double diagram_on_its_side_cost = 12;
constexpr double least_chance_of_composition = 1e-4;

constexpr int pixels_per_square = 8;

}  // namespace

int Orientation::grid_square(int square) const { return square_from_corner(square, a8_corner); }

BoardOdds Orientation::apply(const BoardOdds& on_grid) const {
  BoardOdds turned{};
  for (int square = 0; square < 64; ++square) turned[square] = on_grid[grid_square(square)];
  return turned;
}

double first_square_lightness(const Photo& photo, const BoardToPhoto& plane) {
  const cv::Mat view = photo.warp(plane * scale_and_shift<ViewSpace, BoardSpace>(1.0 / pixels_per_square, 0, 0),
                                  {8 * pixels_per_square, 8 * pixels_per_square});
  cv::Mat1b grey;
  cv::cvtColor(view, grey, cv::COLOR_RGB2GRAY);
  cv::resize(grey, grey, {8, 8}, 0, 0, cv::INTER_AREA);
  // Neighbours vote, so that neither a shadow nor a few pieces decide.
  int votes = 0;
  for (int row = 0; row < 8; ++row) {
    for (int column = 0; column < 7; ++column) {
      const int step = grey(row, column) - grey(row, column + 1);
      if (step != 0) votes += (step > 0) == ((row + column) % 2 == 0) ? 1 : -1;
    }
  }
  constexpr double clear_majority = 20;
  return std::clamp(votes / clear_majority, -1.0, 1.0);
}

Hints photo_hints(double lightness, const cv::Vec3d& eye) {
  const cv::Vec2d from_centre = -lean_from(eye, {4, 4});
  const std::array behind_white{from_centre[1], -from_centre[0], -from_centre[1], from_centre[0]};
  CornerLogLikelihoods log_likelihood{};
  for (int corner = 0; corner < 4; ++corner) {
    log_likelihood[corner] = whites_side_log_likelihood * behind_white[corner] +
                             right_colours_log_likelihood / 2 * (corner % 2 == 0 ? lightness : -lightness);
  }
  return {log_likelihood, games_set_up_against_coordinates};
}

Hints diagram_hints(int top_left, double printed) {
  const double from_black = std::lerp(screens_from_black, books_from_black, printed);
  CornerLogLikelihoods log_likelihood{};
  log_likelihood.fill(-diagram_on_its_side_cost);
  log_likelihood[top_left] = std::log(1 - from_black);
  log_likelihood[(top_left + 2) % 4] = std::log(from_black);
  return {log_likelihood};
}

Orientation orient(const BoardOdds& on_grid, const Hints& hints) {
  std::array<double, 4> odds{};
  for (int corner = 0; corner < 4; ++corner) odds[corner] = upright_log_likelihood(Orientation{corner}.apply(on_grid));
  softmax(odds);
  const Orientation as_game{static_cast<int>(std::ranges::max_element(odds) - odds.begin())};
  // In a composed position, anything may stand anywhere.
  const double composed = std::max(sigmoid(-game_log_likelihood(as_game.apply(on_grid))), least_chance_of_composition);
  CornerLogLikelihoods lettered = hints.coordinates;
  softmax(lettered);
  for (int corner = 0; corner < 4; ++corner) {
    const double in_game = odds[corner] * std::lerp(lettered[corner], 0.25, hints.coordinates_ignored);
    odds[corner] = std::lerp(in_game, 0.25 * lettered[corner], composed) * std::exp(hints.view[corner]);
  }
  const auto best = std::ranges::max_element(odds);
  const double log_likelihood = std::log(*best);
  normalise(odds);
  return {static_cast<int>(best - odds.begin()), std::min(*best, 1 - hints.other_way_in_mirror), log_likelihood};
}

}  // namespace chesslens
