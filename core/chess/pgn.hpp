#pragma once

#include <span>

#include "position.hpp"

namespace chesslens {

struct PgnMove {
  Move move;
  std::string comment;
};

// One game with the seven required tags, unknown but for a result that the board itself shows.
std::string to_pgn(const Position& start, std::span<const PgnMove> moves, std::string_view last_comment);

}  // namespace chesslens
