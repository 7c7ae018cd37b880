// From the pages of a scoresheet to a game, and on from a correction.
#pragma once

#include "recognise.hpp"
#include "transcript.hpp"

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

// All that reading on needs.
struct Sheet {
  std::array<Copy, 2> copies;                      // the player's own, and the opponent's or an empty one
  std::array<std::vector<Language>, 2> languages;  // those still in the running for each, best first; none means any
  Given given;
};

// Narrows the sheet's languages down as it goes.
Transcript read_game(Sheet& sheet, const MovePrior& prior, DecoderParts parts = {});

// Confirms the `moves` before `ply`, and sets that one to what was typed, or ends the game there. Moves that were
// confirmed later in the game stay while they are legal. Throws `invalid-argument` if the move is not.
void correct(Sheet& sheet, std::span<const std::string> moves, int ply, const std::optional<std::string>& typed);

}  // namespace chesslens
