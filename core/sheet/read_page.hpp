// From a picture to the written cells of its table.
#pragma once

#include "core/chess/result.hpp"
#include "number_range.hpp"
#include "recognise.hpp"

namespace chesslens {

struct SheetNetworks {
  Network& finder;
  Network& recogniser;
};

struct Page {
  struct Block {
    int size = 0;           // in cells
    bool runs_off = false;  // the picture's edge
    NumberRange numbers{};
  };
  Table table;
  std::vector<PageCell> cells;         // the part of the table that is written in
  std::vector<Block> blocks{};         // that those cells fall into
  std::optional<GameResult> result{};  // as written in the table
};

// Throws `no-scoresheet` if the picture has no table of moves.
Task<Page> read_page(cv::Mat colour, SheetNetworks networks, const Handwriting& handwriting);

}  // namespace chesslens
