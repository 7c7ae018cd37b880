// Sets of squares, and the squares that each kind of piece attacks. Bit 0 is a8 and bit 63 is h1.
#pragma once

#include <bit>

#include "placement.hpp"

namespace chesslens {

using Squares = std::uint64_t;

constexpr Squares bit(int square) { return Squares{1} << square; }

// Takes the first square out of a set that is not empty.
constexpr int pop_square(Squares& squares) {
  const int square = std::countr_zero(squares);
  squares &= squares - 1;
  return square;
}

namespace attacks {

using Table = std::array<Squares, 64>;

constexpr Table reach(std::initializer_list<std::array<int, 2>> steps, int most_steps) {
  Table table{};
  for (int square = 0; square < 64; ++square) {
    for (const auto& [across, down] : steps) {
      for (int step = 1; step <= most_steps; ++step) {
        const int column = square % 8 + across * step;
        const int row = square / 8 + down * step;
        if (column >= 0 && column < 8 && row >= 0 && row < 8) table[square] |= bit(row * 8 + column);
      }
    }
  }
  return table;
}

inline constexpr Table knight = reach({{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}, 1);
inline constexpr Table king = reach({{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}, 1);
inline constexpr std::array<Table, 2> pawn{reach({{-1, -1}, {1, -1}}, 1), reach({{-1, 1}, {1, 1}}, 1)};

// Both ways along a line, up to and including the first occupied square.
template <int Across, int Down>
Squares slide(int square, Squares occupied) {
  static constexpr Table forwards = reach({{Across, Down}}, 7);
  static constexpr Table backwards = reach({{-Across, -Down}}, 7);
  // The last square in each direction stands in for a missing blocker: nothing lies beyond it.
  const int ahead = std::countr_zero((forwards[square] & occupied) | bit(63));
  const int behind = 63 - std::countl_zero((backwards[square] & occupied) | bit(0));
  return (forwards[square] ^ forwards[ahead]) | (backwards[square] ^ backwards[behind]);
}

inline Squares bishop(int square, Squares occupied) {
  return slide<1, 1>(square, occupied) | slide<-1, 1>(square, occupied);
}
inline Squares rook(int square, Squares occupied) {
  return slide<1, 0>(square, occupied) | slide<0, 1>(square, occupied);
}

}  // namespace attacks
}  // namespace chesslens
