#include "legality.hpp"

#include <algorithm>

namespace chesslens {

namespace {

bool has_possible_army(const Placement& placement, Colour colour) {
  const auto count = [&](char letter) {
    return static_cast<int>(std::ranges::count(placement, coloured(letter, colour)));
  };
  const auto extra = [&](char letter, int usual) { return std::max(count(letter) - usual, 0); };
  return count('K') == 1 && count('P') + extra('Q', 1) + extra('R', 2) + extra('B', 2) + extra('N', 2) <= 8;
}

}  // namespace

bool is_legal(const Placement& placement, Colour turn) {
  for (int file = 0; file < 8; ++file) {
    for (const char piece : {placement[file], placement[56 + file]}) {
      if (piece == 'P' || piece == 'p') return false;
    }
  }
  return has_possible_army(placement, Colour::white) && has_possible_army(placement, Colour::black) &&
         !Position(placement, turn).in_check(opponent(turn));
}

}  // namespace chesslens
