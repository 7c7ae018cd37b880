// Whose move it is.
#pragma once

#include <optional>
#include <vector>

#include "core/chess/position.hpp"

namespace chesslens {

enum class TurnSource : std::uint8_t { given, check, highlight, mark, caption, assumed };
constexpr auto codes_of(TurnSource) { return codes("given", "check", "highlight", "mark", "caption", "assumed"); }

struct TurnClues {
  std::optional<Colour> given{};
  std::optional<Colour> caption{};
  std::optional<Colour> mark{};
  std::array<double, 64> highlights{};  // from a8, and 1 or more where a square is highlighted
  std::vector<int> doubtful{};          // squares on which a check or a highlighted move cannot rest
};

struct Turn {
  Position position;
  TurnSource source;
};

// The position has en passant where a highlighted double step allows it.
Turn whose_turn(const Placement& placement, const TurnClues& clues);

}  // namespace chesslens
