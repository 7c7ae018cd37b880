// A beam search over legal games, with frames as evidence.
#pragma once

#include "line.hpp"

namespace chesslens {

struct GameRules {
  Position start;
  const MovePrior& prior;
};

// Takes lines on by a frame, whose number is `index`. Both lists have the best line first, at a cost of 0.
// Only a `live` frame can take back a ply that is confirmed or held.
std::vector<Line> advance_lines(std::span<const Line> lines, const GameRules& rules, const FrameEvidence& frame,
                                int index, bool live);

// Whether a line that is nearly as good parts from the best at this ply.
bool has_near_rival(std::span<const Line> lines, size_t ply);

// The plies of the best line that have a near rival, that were marked on the way, or that promote to an unproved piece.
std::vector<int> doubtful_plies(std::span<const Line> lines, const Position& start);

}  // namespace chesslens
