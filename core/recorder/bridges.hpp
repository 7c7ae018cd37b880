// The search for three or more plies that no frame showed.
#pragma once

#include "line.hpp"
#include "misfit.hpp"

namespace chesslens {

constexpr size_t fewest_plies_of_bridge = 3;

struct Bridge {
  std::vector<Move> moves;
  float cost;      // over the best bridge
  bool one_order;  // no other moves, and no other order of these, come near it
};

// The likeliest ways from a stage to the board that `misfit` has seen, best first. Often there is none.
std::vector<Bridge> find_bridges(const Stage& from, const Misfit& misfit, const MovePrior& prior);

}  // namespace chesslens
