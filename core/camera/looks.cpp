#include "looks.hpp"

#include <algorithm>

namespace chesslens {

namespace {

// One picture's pieces explain it by some hundreds of nats, and chance moves that by a few.
constexpr double right_colours_log_likelihood = 10;
constexpr double lighter_white_log_likelihood = 15;
constexpr int rounds = 3;
constexpr int rounds_moving_eye = 2;

void learn(Looks& looks, const Binned& view, const Silhouettes& silhouettes, const Bodies& bodies,
           const PieceOdds& odds) {
  const cv::Mat1b owners = silhouettes.paint(bodies);
  learn_pieces(view, owners, bodies, odds, looks.pieces);
  learn_ground(view, near_pieces(owners), looks.ground);
}

PieceOdds odds_from(const Binned& view, const Silhouettes& silhouettes, const Bodies& bodies,
                    const PieceOdds& earlier) {
  Looks looks;
  learn(looks, view, silhouettes, bodies, earlier);
  return Palette(looks.pieces, looks.ground).odds(view);
}

// By how much White's pieces are lighter than Black's.
double lightness_gap(const Overhead& view, const Silhouettes& silhouettes, const Bodies& bodies) {
  const cv::Mat1b owners = silhouettes.paint(bodies);
  std::array<cv::Vec2d, 3> sums{};
  for (int pixel = 0; pixel < overhead_side * overhead_side; ++pixel) {
    if (owners.data[pixel] != Silhouettes::no_owner)
      sums[bodies[owners.data[pixel]].side] += cv::Vec2d(view.colour[0][pixel][0], 1);
  }
  return sums[white_side][0] / (sums[white_side][1] + 1) - sums[black_side][0] / (sums[black_side][1] + 1);
}

}  // namespace

void fields(Archive& archive, Histogram& histogram) {
  archive(histogram.colour, histogram.relief);
  archive.require(histogram.colour.size() == colour_bins && histogram.relief.size() == relief_bins);
  archive.require(std::ranges::min(histogram.colour) >= 0 && std::ranges::min(histogram.relief) >= 0);
}

void eye_fields(Archive& archive, cv::Vec3d& eye) {
  archive(eye);
  archive.require(eye[2] > 0 && cv::norm(eye) < 1e4);
}

void fields(Archive& archive, Looks& looks) {
  eye_fields(archive, looks.eye);
  archive(looks.pieces, looks.ground);
}

Sides sides_of(const Placement& placement) {
  Sides sides{};
  std::ranges::transform(placement, sides.begin(), [](char piece) {
    return piece == no_piece ? nobody : (piece < 'a' ? white_side : black_side);
  });
  return sides;
}

Bodies plain_bodies(const Sides& sides) {
  Bodies bodies;
  std::ranges::transform(sides, bodies.begin(), [](Side side) { return Body{side, 1}; });
  return bodies;
}

Looks learn_looks(const Binned& view, const Sides& sides, const cv::Vec3d& eye) {
  Silhouettes silhouettes(eye);
  Bodies bodies = plain_bodies(sides);
  PieceOdds odds = odds_from(view, silhouettes, bodies, {});
  for (int round = 0; round < rounds; ++round) {
    odds = odds_from(view, silhouettes, bodies, odds);
    if (round < rounds_moving_eye) silhouettes = Silhouettes(fit_eye(silhouettes.eye(), odds, &sides));
    Arrangement arrangement(silhouettes, odds, bodies);
    arrangement.fit_all(sides);
    bodies = arrangement.bodies();
  }
  Looks looks{silhouettes.eye(), {}, {}};
  learn(looks, view, silhouettes, bodies, odds);
  return looks;
}

void add_to_looks(Looks& looks, const Binned& view, const Sides& sides, const Silhouettes& silhouettes,
                  const PieceOdds& odds) {
  Arrangement arrangement(silhouettes, odds);
  arrangement.fit_all(sides);
  learn(looks, view, silhouettes, arrangement.bodies(), odds);
}

int find_a8(const Overhead& view, const Sides& sides, const cv::Vec3d& eye) {
  const Binned binned(view);
  const Silhouettes silhouettes(eye);
  std::array<double, 4> log_likelihood{};
  for (int corner = 0; corner < 4; ++corner) {
    Sides turned{};
    for (int square = 0; square < 64; ++square) turned[square_from_corner(square, corner)] = sides[square];
    Arrangement arrangement(silhouettes, odds_from(binned, silhouettes, plain_bodies(turned), {}));
    arrangement.fit_all(turned);
    const double gap = lightness_gap(view, silhouettes, arrangement.bodies());
    log_likelihood[corner] = arrangement.log_likelihood() + lighter_white_log_likelihood * std::tanh(4 * gap) +
                             (view.is_light(square_from_corner(0, corner)) ? right_colours_log_likelihood : 0);
  }
  return static_cast<int>(std::ranges::max_element(log_likelihood) - log_likelihood.begin());
}

int count_differences(const Sides& a, const Sides& b) {
  int count = 0;
  for (int square = 0; square < 64; ++square) count += a[square] == b[square] ? 0 : 1;
  return count;
}

}  // namespace chesslens
