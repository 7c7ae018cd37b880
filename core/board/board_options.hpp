#pragma once

#include <functional>

#include "caption.hpp"
#include "core/vision/given_corners.hpp"
#include "own_set.hpp"

namespace chesslens {

struct BoardNetworks {
  Network& locator;
  Network& squares;
  Network& diagram;
  Network& coordinates;
  Network& caption;
};

struct BoardOptions {
  std::optional<GivenCorners> corners;
  std::optional<Colour> turn;
  SetWeights set{};  // empty for a set that has not been learned
  std::vector<PrintedWord> text{};
  // Told the name of each stage as it ends, for the benchmark.
  std::function<void(const char*)> stage_ended = [](const char*) {};
};

}  // namespace chesslens
