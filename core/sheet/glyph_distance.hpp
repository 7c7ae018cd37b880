// An edit distance from what was read to what was meant, in nats. It knows which signs look alike, and which ones
// players mix up.
#pragma once

#include <span>

#include "cell_scores.hpp"

namespace chesslens {

// The distance from one spelling to each beginning of the text that was read. Spellings that begin alike share the
// work.
class DistanceRow {
 public:
  static constexpr size_t max_signs = 9;

  // `read` holds the indices of at most `max_signs` signs.
  explicit DistanceRow(std::span<const int> read);
  DistanceRow(std::span<const int> read, const DistanceRow& before, int sign);

  [[nodiscard]] float cost(std::span<const int> read) const { return cost_[read.size()]; }

 private:
  std::array<float, max_signs + 1> cost_{};
};

}  // namespace chesslens
