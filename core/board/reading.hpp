// The record that a reading of a board ends in. docs/api.md gives the meaning of each field.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/codes.hpp"
#include "sighting.hpp"
#include "turn.hpp"

namespace chesslens {

enum class BoardWarning : std::uint8_t {
  grid_uncertain,
  board_cropped,
  orientation_guessed,
  sides_guessed,
  illegal_position,
  mirrored,
  inverted,
  covered,
  views_differ
};
constexpr auto codes_of(BoardWarning) {
  return codes("grid-uncertain", "board-cropped", "orientation-guessed", "sides-guessed", "illegal-position",
               "mirrored", "inverted", "covered", "views-differ");
}

struct Candidate {
  char piece;
  double probability;
};

struct SquareReading {
  std::vector<Candidate> candidates;  // likeliest first, and never empty
  Box box;
};

struct BoardReading {
  std::string fen;
  TurnSource turn_from = TurnSource::assumed;
  std::optional<std::string> label;
  std::array<PhotoPoint, 4> corners;      // a8, h8, h1, a1
  std::array<SquareReading, 64> squares;  // from a8
  std::vector<int> doubtful;
  bool reliable = false;
  bool is_diagram = false;
  std::vector<BoardWarning> warnings;
};

// `position` counts from a8, and what was `seen` along the grid.
BoardReading describe(const BoardOdds& position, const Sighting& seen, const Orientation& orientation, TurnClues clues);

}  // namespace chesslens
