// From the pages of a scoresheet to a game.
#pragma once

#include "recognise.hpp"
#include "sheet_reading.hpp"

namespace chesslens {

struct SheetNetworks {
  Network& finder;
  Network& recogniser;
};

struct Page {
  Table table;
  std::vector<PageCell> cells;  // the part of the table that is written in
};

// Throws `no-scoresheet` if the picture has no table of moves.
Task<Page> read_page(cv::Mat colour, SheetNetworks networks, const Handwriting& handwriting);

struct Sheet {
  std::array<Copy, 2> copies;                        // the player's own, and the opponent's or an empty one
  std::array<std::vector<Language>, 2> languages{};  // those still in the running for each, best first; none means any
};

bool has_languages(const Sheet& sheet);

// Afterwards each copy has one or two.
void narrow_languages(Sheet& sheet, const MovePrior& prior, const Given& given);

// The given moves and those that follow, in each copy's best language.
SheetReading read_on(const Sheet& sheet, const MovePrior& prior, const Given& given, DecoderParts parts);

}  // namespace chesslens
