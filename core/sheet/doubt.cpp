#include "doubt.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "core/vision/odds.hpp"

namespace chesslens {

namespace {

#include "doubt_weights.inc"

constexpr size_t plies_ahead = 4;
constexpr double max_misfit = 3;  // in nats

// Neither a forced move nor a likely one is sure if its cell does not show it.
constexpr double even_odds_ink_cost = 9;

// How hard the hand is to read.
double mean_ink_cost(std::span<const Support> moves) {
  double total = 0;
  int count = 0;
  for (const Support& move : moves) {
    total += move.ink_cost.value_or(0);
    count += move.ink_cost.has_value();
  }
  return total / std::max(count, 1);
}

double confidence_of(const Support& move, const DoubtFeatures& features) {
  const double fitted = sigmoid(std::inner_product(features.begin(), features.end(), weights.begin(), 0.0));
  return std::min(move.kept_confidence.value_or(move.is_suspect ? std::min(fitted, even_odds) : fitted),
                  move.ink_cost ? sigmoid(even_odds_ink_cost - *move.ink_cost) : even_odds);
}

}  // namespace

std::vector<DoubtFeatures> doubt_features(std::span<const Support> moves) {
  const double hardness = mean_ink_cost(moves);
  std::vector<DoubtFeatures> all;
  all.reserve(moves.size());
  for (std::span rest = moves; !rest.empty(); rest = rest.subspan(1)) {
    const double share = std::clamp(rest[0].share, 1e-3, 1 - 1e-4);
    const bool in_step = std::ranges::all_of(rest.first(std::min(plies_ahead, rest.size())), &Support::in_step);
    const double log_odds = std::log(share / (1 - share));
    const double misfit = std::min<double>(rest[0].ink_cost.value_or(0), max_misfit);
    all.push_back({1, log_odds, std::clamp(rest[0].margin, -6.0, 10.0), hardness, in_step ? 0.0 : 1.0, rest[0].sureness,
                   log_odds * hardness, log_odds * misfit});
  }
  return all;
}

std::vector<double> confidences(std::span<const Support> moves) {
  std::vector<double> all(moves.size());
  std::ranges::transform(moves, doubt_features(moves), all.begin(), confidence_of);
  return all;
}

std::vector<int> doubtful_plies(std::span<const double> confidences) {
  std::vector<int> plies;
  std::vector<double> first_wrong;
  double right_so_far = 1;
  for (const double confidence : confidences) {
    if (confidence < doubtful_below) plies.push_back(static_cast<int>(first_wrong.size()));
    first_wrong.push_back(right_so_far * (1 - confidence));
    right_so_far *= confidence;
  }
  std::ranges::stable_sort(plies, std::greater(), [&](int ply) { return first_wrong[ply]; });
  return plies;
}

std::vector<size_t> sure_plies(std::span<const double> confidences) {
  std::vector<size_t> plies;
  double right_so_far = 1;
  for (size_t ply = 0; ply < confidences.size() && right_so_far > even_odds; ++ply) {
    if (confidences[ply] >= doubtful_below) plies.push_back(ply);
    right_so_far *= confidences[ply];
  }
  return plies;
}

}  // namespace chesslens
