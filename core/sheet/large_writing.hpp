// Lifts writing that keeps to no cell off the rules of a table, so that the recogniser can read it.
#pragma once

#include <vector>

#include "cell_crop.hpp"

namespace chesslens {

struct WritingLine {
  cv::Mat1b crop;  // of a cell's size
  double row;      // of its middle, from 0 at the top of the area
  double height;   // in rows
};

// `area` is some rows of a block, over both its columns. The lines come from the top down.
std::vector<WritingLine> lines_of_writing(const Photo& ink, const Quad& area, int rows);

}  // namespace chesslens
