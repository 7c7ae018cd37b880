// Finds the cells for moves on any form, with no template.
#pragma once

#include "cell_crop.hpp"

namespace chesslens {

struct TableCell {
  Quad quad;
  double ink = 0;       // the probability that it is written in
  double strength = 0;  // how firmly it was found
  int block = 0;        // the same for the cells of one pair of columns
  int number = 0;       // of its move, as the form counts; 0 if that is not known
};

// In reading order, White's and Black's in turn.
using Table = std::vector<TableCell>;

// It may be upside down: that takes reading. It is empty if the picture has no table.
Task<Table> find_table(const Photo& ink, Network& finder);

Table upside_down(Table table);

}  // namespace chesslens
