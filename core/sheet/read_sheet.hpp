// From the cells of a scoresheet to a game.
#pragma once

#include "core/chess/result.hpp"
#include "sheet_reading.hpp"

namespace chesslens {

struct Sheet {
  std::array<Copy, 2> copies;                        // the player's own, and the opponent's or an empty one
  std::array<std::vector<Language>, 2> languages{};  // those still in the running for each, best first; none means any
  std::vector<int> breaks{};                         // in the player's own copy, as `order_pages` gives them
  bool skips_pages = false;
  std::array<std::vector<GameResult>, 2> results{};  // that the pages of each copy have written on them
  bool copies_differ = false;                        // and the opponent's has been emptied
};

// Sets aside an opponent's copy that is of another game.
void compare_copies(Sheet& sheet);

bool has_languages(const Sheet& sheet);

// Afterwards each copy has one or two.
void narrow_languages(Sheet& sheet, const MovePrior& prior, const Given& given);

// The given moves and those that follow, as far as the ink bears them out, in each copy's best language.
SheetReading read_on(const Sheet& sheet, const MovePrior& prior, Given given, DecoderParts parts);

}  // namespace chesslens
