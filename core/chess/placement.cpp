#include "placement.hpp"

namespace chesslens {

namespace {

std::string ranks(const Placement& placement) {
  std::string text;
  for (int square = 0; square < 64; ++square) {
    if (square > 0 && square % 8 == 0) text += '/';
    if (placement[square] != no_piece) {
      text += placement[square];
    } else if (square % 8 > 0 && placement[square - 1] == no_piece) {
      ++text.back();
    } else {
      text += '1';
    }
  }
  return text;
}

std::string castling(const Placement& placement) {
  std::string rights;
  for (const Colour colour : {Colour::white, Colour::black}) {
    const int king = square_named(colour == Colour::white ? "e1" : "e8");
    if (placement[king] != coloured('K', colour)) continue;
    if (placement[king + 3] == coloured('R', colour)) rights += coloured('K', colour);
    if (placement[king - 4] == coloured('R', colour)) rights += coloured('Q', colour);
  }
  return rights.empty() ? "-" : rights;
}

}  // namespace

std::string square_name(int square) {
  return {static_cast<char>('a' + square % 8), static_cast<char>('8' - square / 8)};
}

std::string to_fen(const Placement& placement, Colour turn) {
  return ranks(placement) + (turn == Colour::white ? " w " : " b ") + castling(placement) + " - 0 1";
}

}  // namespace chesslens
