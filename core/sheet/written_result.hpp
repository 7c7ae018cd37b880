// Reads a result that is written in the table: in a cell, split over a row's two, or large across both columns.
#pragma once

#include "core/chess/result.hpp"
#include "written_rows.hpp"

namespace chesslens {

// Of all the cells of a table, written in or not. There is none unless one is clear and nothing speaks for another.
Task<std::optional<GameResult>> written_result(const Photo& ink, std::span<const PageCell> cells, Network& recogniser);

}  // namespace chesslens
