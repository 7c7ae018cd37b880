// A game as it is handed back: its moves, how sure each is, and its PGN.
#pragma once

#include "best_line.hpp"
#include "core/codes.hpp"
#include "doubt.hpp"

namespace chesslens {

enum class SheetWarning : std::uint8_t { stopped_early, moves_inferred, no_moves };
constexpr auto codes_of(SheetWarning) { return codes("stopped-early", "moves-inferred", "no-moves"); }

struct ReadMove {
  Move move;
  std::string san;
  std::string fen;  // after the move
  double confidence = 1;
  DoubtFeatures doubt_features{};  // for fitting
  std::vector<std::string> alternatives;
  bool confirmed = false;
  std::optional<CellPlace> cell;
  std::string text;      // what the cell seems to say
  std::string spelling;  // and what it does say, if this is its move
};

struct Transcript {
  std::vector<ReadMove> moves;
  std::vector<int> doubtful;
  std::vector<SheetWarning> warnings;
  std::optional<CellPlace> first_unread;
  std::string pgn;
};

Transcript transcribe(const BestLine& line, Evidence& evidence, const MovePrior& prior, const Given& given);

}  // namespace chesslens
