// Finds the part of a page's table that a game is written in.
#pragma once

#include "cell_scores.hpp"

namespace chesslens {

struct PageCell {
  Quad quad;
  cv::Mat1b crop;
  CellScores scores;
};

// Leaves out the rows before and after the writing, and most of a long gap in it. What shows through from the other
// side of the paper does not count as writing.
std::vector<PageCell> written_rows(const std::vector<PageCell>& cells);

}  // namespace chesslens
