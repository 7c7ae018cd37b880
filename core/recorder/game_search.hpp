// A beam search over legal games, with frames as evidence.
#pragma once

#include "line.hpp"

namespace chesslens {

struct GameRules {
  Position start;
  const MovePrior& prior;
};

// Takes lines on by a frame, whose number is `index`. Both lists have the best line first, at a cost of 0.
// Only a `live` frame can take back a confirmed ply.
std::vector<Line> advance_lines(std::span<const Line> lines, const GameRules& rules, const FrameEvidence& frame,
                                int index, bool live);

// The plies of the best line that a near rival has otherwise, or that were marked on the way.
std::vector<int> doubtful_plies(std::span<const Line> lines, const Position& start);

}  // namespace chesslens
