// How a game ends on the board.
#pragma once

#include <optional>

#include "core/codes.hpp"
#include "position.hpp"

namespace chesslens {

enum class GameResult : std::uint8_t { white_wins, black_wins, draw };
constexpr auto codes_of(GameResult) { return codes("1-0", "0-1", "1/2-1/2"); }

struct ForcedResult {
  GameResult result;
  std::string_view cause;  // as a clause, such as "White has mated"
};

// By mate, by stalemate, or because the pieces that are left cannot mate. An illegal position forces nothing.
std::optional<ForcedResult> forced_result(const Position& position);

}  // namespace chesslens
