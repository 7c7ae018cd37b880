#include "doubt.hpp"

#include <algorithm>
#include <functional>

#include "core/vision/odds.hpp"

namespace chesslens {

namespace {

// A logistic regression, over every ply that a review passes on the held-out rendered sheets and HCS games.
constexpr double base_logit = 2.3;
constexpr double per_share_logit = 0.39;
constexpr double per_margin = 0.31;
constexpr double per_mean_ink_cost = -1.16;
constexpr double slip_ahead_logit = -1.2;
constexpr size_t plies_ahead = 4;

// Neither a forced move nor a likely one is sure if its cell does not show it.
constexpr double even_odds_ink_cost = 9;
constexpr double most_confidence_unread = 0.5;
constexpr double doubtful_below = 0.99;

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

double confidence_of_first(std::span<const Support> moves, double sheet_logit) {
  const Support& move = moves.front();
  if (move.confirmed) return 1;
  const double share = std::clamp(move.share, 1e-3, 1 - 1e-4);
  const bool in_step = std::ranges::all_of(moves.first(std::min(plies_ahead, moves.size())), &Support::in_step);
  const double logit = sheet_logit + per_share_logit * std::log(share / (1 - share)) +
                       per_margin * std::clamp(move.margin, -6.0, 10.0) + (in_step ? 0 : slip_ahead_logit);
  return std::min(sigmoid(logit),
                  move.ink_cost ? sigmoid(even_odds_ink_cost - *move.ink_cost) : most_confidence_unread);
}

}  // namespace

std::vector<double> confidences(std::span<const Support> moves) {
  const double sheet_logit = base_logit + per_mean_ink_cost * mean_ink_cost(moves);
  std::vector<double> all;
  all.reserve(moves.size());
  for (size_t ply = 0; ply < moves.size(); ++ply) all.push_back(confidence_of_first(moves.subspan(ply), sheet_logit));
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

}  // namespace chesslens
