#include "game_statistics.hpp"

#include <cstdint>

namespace chesslens {

namespace {

#include "game_statistics.inc"

constexpr double nats_per_unit = 0.01;
constexpr int white_pawn = piece_letters.find('P');
constexpr int black_pawn = piece_letters.find('p');

// The tables hold the empty square and White's pieces. Black's are their mirror image.
double look_up(const Table& table, int square, int piece) {
  constexpr int flip_ranks = 56;
  return nats_per_unit *
         (piece < black_pawn ? table[piece * 64 + square] : table[(piece - 6) * 64 + (square ^ flip_ranks)]);
}

}  // namespace

double upright_nats(const BoardOdds& odds) {
  double total = 0;
  for (int square = 0; square < 64; ++square) {
    for (int piece = 1; piece < piece_count; ++piece)
      total += odds[square][piece] * look_up(upright_table, square, piece);
    // Pawns that face each other on a file have seldom passed.
    for (int ahead = square - 8; ahead >= 0; ahead -= 8) {
      total += odds[square][white_pawn] * odds[ahead][black_pawn] * facing_pawns * nats_per_unit;
    }
  }
  return total;
}

double square_affinity_nats(int square, int piece) { return look_up(affinity_table, square, piece); }

}  // namespace chesslens
