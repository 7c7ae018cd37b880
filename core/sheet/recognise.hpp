// Runs the recogniser over the cells of a page.
#pragma once

#include "cell_scores.hpp"
#include "find_table.hpp"
#include "handwriting.hpp"

namespace chesslens {

struct PageCell {
  Quad quad;
  cv::Mat1b crop;
  CellScores scores;
};

// The right way up, White's and Black's in turn. Rows before and after the writing are left out, and so is most of a
// long gap in it.
Task<std::vector<PageCell>> recognise_page(const Photo& ink, Table table, Network& recogniser, const Hand& hand);

}  // namespace chesslens
