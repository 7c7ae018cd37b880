#include "read_occupancy.hpp"

#include <algorithm>

#include "core/vision/camera.hpp"
#include "core/vision/chequers.hpp"
#include "core/vision/odds.hpp"
#include "first_guess.hpp"
#include "flatness.hpp"
#include "logo.hpp"

namespace chesslens {

namespace {

constexpr int rounds = 4;
constexpr int rounds_of_guessing = 2;
constexpr float sure_margin = 2.5F;
// About one casual board in twenty is set up a quarter turn off.
constexpr double right_colours_log_likelihood = 3;
constexpr double home_rank_log_likelihood = 0.07;  // for each piece and rank that it stands behind the middle
// A broad, smooth piece looks flat too, since its outline lies on the seams. But far more of its colour shows.
constexpr float most_blemish_margin = 9;
constexpr double sure_orientation = 0.95;

struct Pieces {
  Silhouettes silhouettes;
  Bodies bodies;
  std::array<float, 64> margins{};
};

// The pieces teach the colours, and the colours place the pieces, in turns.
Pieces find_pieces(const Overhead& view, const cv::Vec3d& eye) {
  const Binned binned(view);
  Pieces pieces{Silhouettes(eye), {}};
  auto& [silhouettes, bodies, margins] = pieces;
  bodies = guess_pieces(view, binned, silhouettes);
  PieceOdds odds;
  for (int round = 0; round < rounds; ++round) {
    const cv::Mat1b owners = silhouettes.paint(bodies);
    PieceLooks looks;
    learn_pieces(binned, owners, bodies, odds, looks);
    odds = Palette(looks, ground_looks(binned, near_pieces(owners))).odds(binned);
    if (round == 0) silhouettes = Silhouettes(fit_eye(eye, odds, nullptr));
    Arrangement arrangement(silhouettes, odds);
    arrangement.choose_all();
    arrangement.choose_all();
    bodies = arrangement.bodies();
    if (round < rounds_of_guessing) {
      drop_flat_pieces(view, silhouettes, bodies);
      name_sides(view, silhouettes, odds, bodies);
    }
    if (round + 1 < rounds) continue;
    for (int square = 0; square < 64; ++square) margins[square] = arrangement.choices(square).margin();
    for (const int square : find_blemishes(view, silhouettes, bodies)) {
      if (margins[square] > most_blemish_margin) continue;
      bodies[square] = {};
      margins[square] = 0;
    }
  }
  return pieces;
}

// For each corner, that it is a8: that square is light, and each side stays nearer its own end.
std::array<double, 4> a8_odds(const Overhead& view, const Bodies& bodies) {
  std::array<double, 4> odds{};
  for (int corner = 0; corner < 4; ++corner) {
    odds[corner] = view.is_light(square_from_corner(0, corner)) ? right_colours_log_likelihood : 0;
    for (int square = 0; square < 64; ++square) {
      const Side side = bodies[square_from_corner(square, corner)].side;
      if (side != nobody)
        odds[corner] += home_rank_log_likelihood * (square_centre(square).y - 4) * (side == white_side ? 1 : -1);
    }
  }
  softmax(odds);
  return odds;
}

}  // namespace

Occupancy read_occupancy(const Photo& photo, const std::optional<GivenCorners>& corners, const cv::Mat& logo) {
  const std::optional<Chequers> board = corners ? Chequers{plane_from(*corners), true} : find_chequers(photo);
  if (!board) throw_no_board();
  const BoardToPhoto plane = corners ? settle_plane(photo, board->plane).value_or(board->plane) : board->plane;
  const Overhead view = overhead_of(photo, plane);
  const auto [silhouettes, bodies, margins] = find_pieces(view, recover_camera(plane, photo.size(), {}).eye);

  Occupancy reading;
  if (!board->sure) reading.warnings.push_back(OccupancyWarning::grid_uncertain);
  int a8_corner = 0;
  if (!corners || !corners->named) {
    const std::optional<int> a1_corner = logo.empty() ? std::nullopt : find_logo(photo, plane, logo);
    const std::array<double, 4> odds = a8_odds(view, bodies);
    a8_corner = a1_corner ? (*a1_corner + 1) % 4 : static_cast<int>(std::ranges::max_element(odds) - odds.begin());
    if (!logo.empty() && !a1_corner) reading.warnings.push_back(OccupancyWarning::logo_not_found);
    if (!a1_corner && odds[a8_corner] < sure_orientation)
      reading.warnings.push_back(OccupancyWarning::orientation_guessed);
  }
  reading.plane = plane_from_corner(board->plane, a8_corner);

  std::array<float, 64> certainty{};
  for (int square = 0; square < 64; ++square) {
    const int on_grid = square_from_corner(square, a8_corner);
    reading.sides[square] = bodies[on_grid].side;
    reading.boxes[square] = silhouettes.box(on_grid, bodies[on_grid], plane);
    certainty[square] = photo.contains(plane(square_centre(on_grid))) ? margins[on_grid] : -1;
    if (certainty[square] < sure_margin) reading.doubtful.push_back(square);
  }
  std::ranges::stable_sort(reading.doubtful, {}, [&](int square) { return certainty[square]; });
  if (std::ranges::min(certainty) < 0) reading.warnings.push_back(OccupancyWarning::board_cropped);
  return reading;
}

}  // namespace chesslens
