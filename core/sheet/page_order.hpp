// Puts the pages of one copy in the order of the game. Photos of a sheet's halves take turns, block by block.
#pragma once

#include "core/vision/pause.hpp"
#include "number_range.hpp"
#include "search.hpp"

namespace chesslens {

// The written cells of one pair of columns.
struct Block {
  Copy cells;
  bool runs_off = false;  // the picture's edge, so that rows may follow which it does not show
  NumberRange numbers{};
};

// From left to right. It has none if nothing is written on it.
using PageBlocks = std::vector<Block>;

struct PageOrder {
  struct Cell {
    int page;
    int index;            // among the cells of all the page's blocks
    bool unseen = false;  // it stands for a cell that the numbers call for before that one, and no picture shows
  };
  std::vector<Cell> cells;
  std::vector<int> breaks;  // those of `cells` that follow another page's, or a block that runs off
  NumberRange numbers;
  std::vector<int> skipped;  // pages that are blank, or show only what another does
};

// Where the game cannot be followed, the rest go by their numbers, or stay in the order given. A language that is not
// given is guessed from the letters. Throws `no-scoresheet` for descriptive notation.
Task<PageOrder> order_pages(const std::vector<PageBlocks>& pages, Position start, std::optional<Language> language,
                            const MovePrior& prior, Pause& pause);

}  // namespace chesslens
