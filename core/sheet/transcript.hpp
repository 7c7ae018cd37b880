// A game as it is handed back: what is settled, what is in doubt, and its PGN.
#pragma once

#include "core/codes.hpp"
#include "sheet_reading.hpp"

namespace chesslens {

enum class SheetWarning : std::uint8_t { stopped_early, moves_inferred, no_moves };
constexpr auto codes_of(SheetWarning) { return codes("stopped-early", "moves-inferred", "no-moves"); }

struct Transcript : SheetReading {
  std::vector<int> doubtful{};
  std::vector<int> dormant{};
  std::vector<SheetWarning> warnings{};
  std::string pgn{};
};

// The plies that the user has settled are `in_force` where the reading has their moves, and else `dormant`.
Transcript transcribe(SheetReading reading, const Position& start, std::span<const size_t> in_force,
                      std::span<const size_t> dormant);

}  // namespace chesslens
