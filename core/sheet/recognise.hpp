// Runs the recogniser over the cells of a page.
#pragma once

#include "find_table.hpp"
#include "handwriting.hpp"
#include "written_rows.hpp"

namespace chesslens {

Task<Table> right_way_up(const Photo& ink, Table table, Network& recogniser, const Handwriting& handwriting);

// All the rows, White's cell and Black's in turn.
Task<std::vector<PageCell>> recognise_page(const Photo& ink, Table table, Network& recogniser,
                                           const Handwriting& handwriting);

}  // namespace chesslens
