// From a network's logits to probabilities.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace chesslens {

inline double sigmoid(double logit) { return 1 / (1 + std::exp(-logit)); }

template <typename Doubles>
void normalise(Doubles& weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight /= total;
}

// Turns logarithms of weights into probabilities.
template <typename Doubles>
void softmax(Doubles& logits) {
  const double largest = std::ranges::max(logits);
  for (double& logit : logits) logit = std::exp(logit - largest);
  normalise(logits);
}

}  // namespace chesslens
