// The moves of a search's best line, each with its cell, its rivals and how sure it is.
#pragma once

#include "best_line.hpp"
#include "doubt.hpp"

namespace chesslens {

struct ReadMove {
  Move move;
  std::string san;
  std::string fen;  // after the move
  double confidence = 1;
  DoubtFeatures doubt_features{};  // for fitting
  std::vector<std::string> alternatives;
  bool confirmed = false;
  bool sure = false;  // enough to learn its handwriting from
  std::optional<CellPlace> cell;
  std::string text;      // what the cell seems to say
  std::string spelling;  // and what it does say, if this is its move
};

struct SheetReading {
  std::vector<ReadMove> moves;
  std::optional<CellPlace> first_unread;
  std::string unread;  // what the cells after the game seem to say, each after a space
};

// No move is yet `confirmed` or `sure`.
SheetReading reading_of(const BestLine& line, Evidence& evidence, const MovePrior& prior, const Given& given);

}  // namespace chesslens
