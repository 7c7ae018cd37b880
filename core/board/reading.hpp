// The record that a reading of a board ends in. docs/api.md gives the meaning of each field.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classify.hpp"
#include "core/codes.hpp"
#include "locate.hpp"
#include "orient.hpp"

namespace chesslens {

enum class BoardWarning : std::uint8_t {
  grid_uncertain,
  board_cropped,
  orientation_guessed,
  sides_guessed,
  illegal_position
};
constexpr auto codes_of(BoardWarning) {
  return codes("grid-uncertain", "board-cropped", "orientation-guessed", "sides-guessed", "illegal-position");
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
  std::array<PhotoPoint, 4> corners;      // a8, h8, h1, a1
  std::array<SquareReading, 64> squares;  // from a8
  std::vector<int> doubtful;
  bool reliable = false;
  bool is_diagram = false;
  std::vector<BoardWarning> warnings;
};

// `position` counts from a8, and `scores` along the grid. With no `turn`, White moves unless Black is in check.
BoardReading describe(const BoardOdds& position, const SquareScores& scores, const LocatedBoard& board,
                      const Orientation& orientation, std::optional<Colour> turn);

}  // namespace chesslens
