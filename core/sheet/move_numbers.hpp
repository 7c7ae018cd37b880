// Reads the move numbers at the ends of each block, and holds the block's rows to them.
#pragma once

#include "find_table.hpp"
#include "written_rows.hpp"

namespace chesslens {

// Gives each cell of a block that is written in its row's `number`, where several rows agree on the count. A row that
// the finder missed at either end is added if its number goes on with the count, and so is a block that is just begun
// beside the last. The table must be the right way up.
Task<Table> numbered(const Photo& ink, Table table, Network& recogniser);

// Leaves out the rows that the count has no room for, such as headings and fields, unless they hold a move.
std::vector<PageCell> without_spare_rows(std::vector<PageCell> cells);

}  // namespace chesslens
