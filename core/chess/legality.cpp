#include "legality.hpp"

#include <algorithm>
#include <cstdlib>

namespace chesslens {

namespace {

bool attacks(const Placement& placement, int from, int to, Colour colour) {
  const int across = to % 8 - from % 8;
  const int down = to / 8 - from / 8;
  const int steps = std::max(std::abs(across), std::abs(down));
  const auto is = [&](char letter) { return placement[from] == coloured(letter, colour); };
  if (is('P')) return std::abs(across) == 1 && down == (colour == Colour::white ? -1 : 1);
  if (is('N')) return std::abs(across * down) == 2;
  if (is('K')) return steps == 1;
  const bool straight = across * down == 0 && (is('R') || is('Q'));
  const bool diagonal = std::abs(across) == std::abs(down) && (is('B') || is('Q'));
  if (!straight && !diagonal) return false;
  for (int step = 1; step < steps; ++step) {
    if (placement[from + (to - from) / steps * step] != no_piece) return false;
  }
  return true;
}

bool has_possible_army(const Placement& placement, Colour colour) {
  const auto count = [&](char letter) {
    return static_cast<int>(std::ranges::count(placement, coloured(letter, colour)));
  };
  const auto extra = [&](char letter, int usual) { return std::max(count(letter) - usual, 0); };
  return count('K') == 1 && count('P') + extra('Q', 1) + extra('R', 2) + extra('B', 2) + extra('N', 2) <= 8;
}

}  // namespace

bool in_check(const Placement& placement, Colour colour) {
  for (int king = 0; king < 64; ++king) {
    if (placement[king] != coloured('K', colour)) continue;
    for (int from = 0; from < 64; ++from) {
      if (attacks(placement, from, king, opponent(colour))) return true;
    }
  }
  return false;
}

bool is_legal(const Placement& placement, Colour turn) {
  for (int file = 0; file < 8; ++file) {
    for (const char piece : {placement[file], placement[56 + file]}) {
      if (piece == 'P' || piece == 'p') return false;
    }
  }
  return has_possible_army(placement, Colour::white) && has_possible_army(placement, Colour::black) &&
         !in_check(placement, opponent(turn));
}

}  // namespace chesslens
