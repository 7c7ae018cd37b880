#include "whole_set.hpp"

namespace chesslens {

namespace {

constexpr int kinds = 6;
constexpr int king = 5;
using KindOdds = std::array<double, kinds>;

// These give the least log loss on sets that training never sees.
constexpr double agreement_log_likelihood = 2.4;
constexpr double other_height_log_ratio = 0.27;
// A kind that no other piece seems to be says nothing.
constexpr double least_company = 0.5;
constexpr int rounds = 2;

// The king is the tallest. A tournament set's queen is about a seventh shorter.
constexpr double queen_log_shortfall = 0.16;
constexpr double height_log_error = 0.03;
constexpr double short_king_cost = 1;

// From above a height is a guess. These are cosines of the eye's angle over the square.
constexpr double useless_view = 0.3;
constexpr double full_view = 0.6;

struct Piece {
  int square;
  double log_height;
  double trust;
};

std::vector<Piece> measured_pieces(const SquareScores& scores, const cv::Vec3d& eye) {
  std::vector<Piece> pieces;
  for (int square = 0; square < 64; ++square) {
    const double cosine = cv::norm(lean_from(eye, square_centre(square)));
    const double trust = std::min((cosine - useless_view) / (full_view - useless_view), 1.0);
    if (scores.heights[square] > 0 && trust > 0) pieces.push_back({square, std::log(scores.heights[square]), trust});
  }
  return pieces;
}

double chance_of_kind(const SquareOdds& odds, int kind) { return odds[1 + kind] + odds[1 + kinds + kind]; }

KindOdds support_for(const Piece& piece, std::span<const Piece> pieces, const BoardOdds& belief) {
  KindOdds support{};
  KindOdds company{};
  double under_a_king = 0;
  for (const Piece& other : pieces) {
    if (other.square == piece.square) continue;
    const double agreement = 0.5 - std::tanh(std::abs(piece.log_height - other.log_height) / other_height_log_ratio);
    for (int kind = 0; kind < kinds; ++kind) {
      const double chance = chance_of_kind(belief[other.square], kind);
      support[kind] += chance * piece.trust * other.trust * agreement;
      company[kind] += chance;
    }
    const double is_taller =
        sigmoid((other.log_height - piece.log_height - queen_log_shortfall / 2) / height_log_error);
    under_a_king =
        std::max(under_a_king, chance_of_kind(belief[other.square], king) * piece.trust * other.trust * is_taller);
  }
  for (int kind = 0; kind < kinds; ++kind)
    support[kind] = std::exp(agreement_log_likelihood * support[kind] / (company[kind] + least_company));
  support[king] *= std::exp(-short_king_cost * under_a_king);
  return support;
}

SquareOdds renamed(SquareOdds odds, const KindOdds& support) {
  for (const int first : {1, 1 + kinds}) {
    const auto side = std::span(odds).subspan(first, kinds);
    const double before = std::accumulate(side.begin(), side.end(), 0.0);
    const double after = std::inner_product(side.begin(), side.end(), support.begin(), 0.0);
    for (int kind = 0; kind < kinds && after > 0; ++kind) side[kind] *= support[kind] * before / after;
  }
  return odds;
}

}  // namespace

BoardOdds named_together(const SquareScores& scores, const cv::Vec3d& eye) {
  const std::vector<Piece> pieces = measured_pieces(scores, eye);
  BoardOdds belief = scores.odds;
  for (int round = 0; round < rounds; ++round) {
    BoardOdds next = belief;
    for (const Piece& piece : pieces)
      next[piece.square] = renamed(scores.odds[piece.square], support_for(piece, pieces, belief));
    belief = next;
  }
  return belief;
}

}  // namespace chesslens
