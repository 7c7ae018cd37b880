#include "views.hpp"

#include "sides.hpp"
#include "visibility.hpp"

namespace chesslens {

namespace {

// The constants are chosen on sets that training never sees: npm run evaluate -- views.

// What the classifier expects before it has looked. Each view has it in its odds, and the sum must have it once.
constexpr double usual_share_of_empty = 0.6;
constexpr double usual_share_of_piece = (1 - usual_share_of_empty) / (piece_count - 1);
// No view is surer than this, so that one can overrule another.
constexpr double least_probability = 1e-4;

// A strange set misleads from every side, so the mistakes of two views go together however far apart they are.
constexpr double least_correlation = 0.35;
constexpr double like_view_radians = 0.2;
constexpr double worth_of_hidden = 0.2;
constexpr double worth_of_covered = 0.01;

constexpr double chance_of_any_mismatch = 0.02;
constexpr double square_colours_log_likelihood = 3;
constexpr double one_view_mirrored_cost = 5;

// How often a view is sure and wrong.
constexpr double mistakes_of_side = 0.002;
constexpr double mistakes_if_hidden = 0.1;
constexpr double mistakes_of_kind = 0.04;
constexpr double least_disputed_cost = 2.8;
// A move changes two squares, which costs more than this. One overlooked piece costs less.
constexpr double other_position_cost = 8;

double usual_share(int piece) { return piece == 0 ? usual_share_of_empty : usual_share_of_piece; }

std::bitset<64> shown_by(const Sighting& seen) { return ~(seen.scores.unseen | seen.scores.covered); }

double fit_log_likelihood(const Sighting& one, const Sighting& other) {
  double total = square_colours_log_likelihood * one.lightness * other.lightness;
  const std::bitset<64> shown = shown_by(one) & shown_by(other);
  for (int square = 0; square < 64; ++square) {
    double ratio = 0;
    for (int piece = 0; piece < piece_count; ++piece)
      ratio += one.scores.odds[square][piece] * other.scores.odds[square][piece] / usual_share(piece);
    if (shown[square]) total += std::log(std::lerp(ratio, 1, chance_of_any_mismatch));
  }
  return total;
}

std::array<double, 64> hidden_in(const Sighting& seen, const BoardOdds& odds) {
  return seen.scores.is_diagram ? std::array<double, 64>{} : hidden_shares(odds, seen.eye);
}

// Empty, White and Black.
cv::Vec3d by_side(const SquareOdds& odds) {
  const double white = std::accumulate(odds.begin() + 1, odds.begin() + 7, 0.0);
  return {odds[0], white, 1 - odds[0] - white};
}

double correlation(const Sighting& one, const Sighting& other) {
  const double apart = angle_between(one.eye, other.eye) / like_view_radians;
  return std::lerp(least_correlation, 1, std::exp(-apart * apart / 2));
}

// How well each view shows each square.
using Worths = std::vector<std::array<double, 64>>;

Worths worths_of(std::span<const Sighting> views, const BoardOdds& likely) {
  Worths worths;
  for (const Sighting& view : views) {
    std::array<double, 64>& worth = worths.emplace_back(hidden_in(view, likely));
    for (int square = 0; square < 64; ++square) {
      worth[square] = view.scores.covered[square] ? worth_of_covered : std::lerp(1, worth_of_hidden, worth[square]);
      worth[square] *= view.scores.unseen[square] ? 0 : view.detail;
    }
  }
  return worths;
}

// A view shares its weight with those that are like it.
BoardOdds weighted_sum(std::span<const Sighting> views, const Worths& worths) {
  BoardOdds sum{};
  for (size_t view = 0; view < views.size(); ++view) {
    std::vector<double> likeness(views.size());
    std::ranges::transform(views, likeness.begin(), [&](const Sighting& one) { return correlation(views[view], one); });
    for (int square = 0; square < 64; ++square) {
      if (worths[view][square] == 0) continue;
      double rivals = 0;
      for (size_t other = 0; other < views.size(); ++other) rivals += likeness[other] * worths[other][square];
      for (int piece = 0; piece < piece_count; ++piece) {
        const double probability = std::max(views[view].scores.odds[square][piece], least_probability);
        sum[square][piece] += worths[view][square] / rivals * std::log(probability / usual_share(piece));
      }
    }
  }
  for (SquareOdds& odds : sum) {
    for (int piece = 0; piece < piece_count; ++piece) odds[piece] += std::log(usual_share(piece));
    softmax(odds);
  }
  return sum;
}

}  // namespace

Sighting lined_up(const Sighting& other, const Sighting& reference, Mirrors mirrors) {
  std::vector<std::pair<Sighting, double>> ways{{other, 0}};
  if (mirrors == Mirrors::yes && !other.scores.is_diagram) ways.emplace_back(in_mirror(other), one_view_mirrored_cost);
  if (other.scores.sides_guessed || reference.scores.sides_guessed) {
    for (auto [way, cost] : std::vector(ways)) {
      way.scores.odds = with_sides_swapped(way.scores.odds);
      ways.emplace_back(std::move(way), cost);
    }
  }
  std::pair<Sighting, double> best{other, -std::numeric_limits<double>::infinity()};
  for (const auto& [way, cost] : ways) {
    for (int corner = 0; corner < 4; ++corner) {
      Sighting candidate = from_corner(way, corner);
      const double fit = fit_log_likelihood(candidate, reference) - cost;
      if (fit > best.second) best = {std::move(candidate), fit};
    }
  }
  return best.first;
}

Dispute dispute_between(const Sighting& one, const Sighting& other) {
  const std::bitset<64> shown = shown_by(one) & shown_by(other);
  const std::array hidden{hidden_in(one, one.scores.odds), hidden_in(other, other.scores.odds)};
  Dispute dispute;
  double total = 0;
  for (int square = 0; square < 64; ++square) {
    const SquareOdds& first = one.scores.odds[square];
    const SquareOdds& second = other.scores.odds[square];
    const double same_piece = std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
    const double excuse = mistakes_if_hidden * std::max(hidden[0][square], hidden[1][square]);
    const double cost =
        -std::log(same_piece + mistakes_of_kind * by_side(first).dot(by_side(second)) + mistakes_of_side + excuse);
    if (!shown[square] || cost < least_disputed_cost) continue;
    dispute.squares.set(square);
    total += cost;
  }
  dispute.is_other_position = total > other_position_cost;
  return dispute;
}

double angle_between(const cv::Vec3d& one_eye, const cv::Vec3d& other_eye) {
  const cv::Vec3d middle(4, 4, 0);
  return std::atan2(cv::norm((one_eye - middle).cross(other_eye - middle)), (one_eye - middle).dot(other_eye - middle));
}

Sighting combined(std::span<const Sighting> views) {
  Sighting all = views.front();
  if (views.size() == 1) return all;
  // What hides a square is best known from all the views.
  BoardOdds nothing_hides{};
  for (SquareOdds& odds : nothing_hides) odds[0] = 1;
  all.scores.odds = weighted_sum(views, worths_of(views, weighted_sum(views, worths_of(views, nothing_hides))));
  std::bitset<64> shown;
  for (const Sighting& view : views) {
    shown |= shown_by(view);
    all.scores.unseen &= view.scores.unseen;
    all.scores.sides_guessed |= view.scores.sides_guessed;
  }
  all.scores.covered = ~(shown | all.scores.unseen);
  return all;
}

}  // namespace chesslens
