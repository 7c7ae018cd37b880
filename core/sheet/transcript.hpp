// A game as it is handed back: its moves, how sure each is, and its PGN.
#pragma once

#include "best_line.hpp"

namespace chesslens {

struct ReadMove {
  Move move;
  std::string san;
  std::string fen;  // after the move
  double confidence = 1;
  std::vector<std::string> alternatives;
  bool confirmed = false;
  std::optional<CellPlace> cell;
  std::string text;      // what the cell seems to say
  std::string spelling;  // and what it does say, if this is its move
};

struct Transcript {
  std::vector<ReadMove> moves;
  std::vector<int> doubtful;
  std::vector<std::string> warnings;
  std::optional<CellPlace> first_unread;
  std::string pgn;
};

Transcript transcribe(const BestLine& line, Evidence& evidence, const MovePrior& prior, const Given& given);

}  // namespace chesslens
