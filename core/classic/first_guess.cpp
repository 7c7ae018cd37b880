#include "first_guess.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <span>

#include "flatness.hpp"

namespace chesslens {

namespace {

constexpr int clean_squares_of_a_colour = 12;
constexpr float least_gap_between_sides = 0.3F;
constexpr float darkest_white_piece = -0.85F;
constexpr double relief_weight = 2;
constexpr float least_pixel_weight = 0.3F;
constexpr float rim_weight = 0.1F;
// The suspect squares show much ground too, which blunts the odds and favours a piece.
constexpr double unknown_colour_cost = 0.5;
constexpr double first_odds_gain = 1.5;

// All but the squares that are nearest their usual colour, with their seams and the rings.
cv::Mat1b suspect_pixels(const Overhead& view) {
  cv::Mat1b suspect(view.ground.size(), 0);
  for (const bool light : {true, false}) {
    std::vector<std::pair<double, int>> misses;
    for (int square = 0; square < 64; ++square) {
      if (view.is_light(square) != light) continue;
      const cv::Rect cell = overhead_cell(square, 3);
      const cv::Scalar miss = cv::mean(cv::abs(view.colour(cell) - cv::Scalar(view.bare(square))));
      const bool whole = cv::countNonZero(view.ground(cell) == unseen) == 0;
      misses.emplace_back(whole ? cv::norm(miss) + relief_weight * cv::mean(view.relief(cell))[0] : 1e9, square);
    }
    std::ranges::sort(misses);
    for (const auto& [miss, square] : std::span(misses).subspan(clean_squares_of_a_colour))
      suspect(overhead_cell(square)) = 255;
  }
  return suspect;
}

struct PieceColour {
  int square;
  cv::Vec3f colour;
  float weight;
};

// Each piece's mean colour, over its pixels that are least like the ground.
std::vector<PieceColour> piece_colours(const Overhead& view, const cv::Mat1b& owners, const PieceOdds& odds) {
  std::array<PieceColour, 64> sums{};
  cv::Mat1b core;
  cv::erode(owners != Silhouettes::no_owner, core, cv::Mat1b(5, 5, 1));
  for (int pixel = 0; pixel < overhead_side * overhead_side; ++pixel) {
    if (owners.data[pixel] == Silhouettes::no_owner || view.ground.data[pixel] > seam) continue;
    const float weight = (std::max({odds[0][pixel][0], odds[0][pixel][1], 0.0F}) + least_pixel_weight) *
                         (core.data[pixel] != 0 ? 1 : rim_weight);
    sums[owners.data[pixel]].colour += view.colour[0][pixel] * weight;
    sums[owners.data[pixel]].weight += weight;
  }
  std::vector<PieceColour> pieces;
  for (int square = 0; square < 64; ++square) {
    if (sums[square].weight > 0)
      pieces.push_back({square, sums[square].colour / sums[square].weight, sums[square].weight});
  }
  return pieces;
}

// Two means, started from the split of lightness that leaves the least variance.
std::array<cv::Vec3f, 2> two_colours(const std::vector<PieceColour>& pieces) {
  std::array<cv::Vec3f, 2> best{pieces[0].colour, pieces[0].colour};
  double least = 1e18;
  for (const PieceColour& first : pieces) {
    const auto far =
        std::ranges::max(pieces, {}, [&](const PieceColour& other) { return cv::norm(other.colour - first.colour); });
    std::array means{first.colour, far.colour};
    double spread = 0;
    for (int round = 0; round < 4; ++round) {
      std::array<PieceColour, 2> sums{};
      spread = 0;
      for (const PieceColour& piece : pieces) {
        const int group = cv::norm(piece.colour - means[1]) < cv::norm(piece.colour - means[0]) ? 1 : 0;
        sums[group].colour += piece.colour * piece.weight;
        sums[group].weight += piece.weight;
        spread += piece.weight * cv::norm(piece.colour - means[group]);
      }
      for (int group = 0; group < 2; ++group) {
        if (sums[group].weight > 0) means[group] = sums[group].colour / sums[group].weight;
      }
    }
    if (spread < least) best = means;
    least = std::min(least, spread);
  }
  if (best[0][0] < best[1][0]) std::swap(best[0], best[1]);
  return best;
}

}  // namespace

void name_sides(const Overhead& view, const Silhouettes& silhouettes, const PieceOdds& odds, Bodies& bodies) {
  const std::vector<PieceColour> pieces = piece_colours(view, silhouettes.paint(bodies), odds);
  if (pieces.empty()) return;
  const auto [lighter, darker] = two_colours(pieces);
  const bool one_group = cv::norm(lighter - darker) < least_gap_between_sides;
  for (const PieceColour& piece : pieces) {
    const bool white = one_group ? (lighter[0] + darker[0]) / 2 > darkest_white_piece
                                 : cv::norm(piece.colour - lighter) < cv::norm(piece.colour - darker);
    bodies[piece.square].side = white ? white_side : black_side;
  }
}

Bodies guess_pieces(const Overhead& view, const Binned& binned, const Silhouettes& silhouettes) {
  const cv::Mat1b suspect = suspect_pixels(view);
  Histogram anything;
  for (int pixel = 0; pixel < overhead_side * overhead_side; ++pixel) {
    if (suspect.data[pixel] != 0 && view.ground.data[pixel] < seam)
      anything.add(binned.colour[0][pixel], binned.relief.data[pixel]);
  }
  PieceOdds odds =
      Palette({anything, anything}, ground_looks(binned, suspect), Palette::Sheen::unexpected).odds(binned);
  odds = (odds - cv::Scalar::all(unknown_colour_cost)) * first_odds_gain;
  Arrangement arrangement(silhouettes, odds);
  arrangement.choose_all();
  arrangement.choose_all();
  Bodies bodies = arrangement.bodies();
  drop_flat_pieces(view, silhouettes, bodies);
  name_sides(view, silhouettes, odds, bodies);
  return bodies;
}

}  // namespace chesslens
