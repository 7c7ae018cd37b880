// Finds the part of a page's table that a game is written in.
#pragma once

#include "cell_scores.hpp"

namespace chesslens {

struct PageCell {
  Quad quad;
  cv::Mat1b crop;
  CellScores scores;
  int block = 0;
  int number = 0;
};

// Of strokes that cover this share of a cell, as a share of the paper's brightness.
double darkness(const cv::Mat1b& crop, double inked_share);

// Leaves out the rows after the writing, and those before it if they are many. A gap in it keeps its length. What shows
// through from the other side of the paper does not count as writing.
std::vector<PageCell> written_rows(const std::vector<PageCell>& cells);

}  // namespace chesslens
