// Lines the opponent's copy up with the player's own, before either is understood.
#pragma once

#include "cell_scores.hpp"

namespace chesslens {

// A player's cells over all pages, White's and Black's in turn.
using Copy = std::vector<CellScores>;

constexpr int no_cell = -1;

// The cell of each copy that tells of the same ply. A move that one player left out has `no_cell` in that copy.
using CellPair = std::array<int, 2>;

std::vector<CellPair> align_copies(const Copy& own, const Copy& other);

}  // namespace chesslens
