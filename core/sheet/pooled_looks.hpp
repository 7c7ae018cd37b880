// Joins what the recogniser made of several crops of one cell.
#pragma once

#include <span>

#include "cell_scores.hpp"

namespace chesslens {

// Each sign is weighed by all the looks, the surer ones counting for more. Its frame no longer says where it stands.
CellScores pooled(std::span<const CellScores> looks);

}  // namespace chesslens
