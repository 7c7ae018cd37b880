#include "game_statistics.hpp"

#include <cstdint>
#include <cstdlib>

namespace chesslens {

namespace {

#include "game_statistics.inc"

constexpr double nats_per_unit = 0.01;
constexpr int white_pawn = piece_letters.find('P');
constexpr int black_pawn = piece_letters.find('p');

constexpr int flip_ranks = 56;
constexpr double negligible_probability = 1e-3;

// These tables hold 64 squares from a8 for no piece, P, N, B, R, Q and K. Black's are their mirror image.
double look_up(const std::array<std::int16_t, 448>& table, int square, int piece) {
  return nats_per_unit *
         (piece < black_pawn ? table[piece * 64 + square] : table[(piece - 6) * 64 + (square ^ flip_ranks)]);
}

// By White's six pieces, the other's twelve, fifteen steps in rank and eight in file.
double pair_log_likelihood(int square, int piece, int other_square, int other) {
  int ranks = other_square / 8 - square / 8;
  if (piece >= black_pawn) {
    piece = other_colour(piece);
    other = other_colour(other);
    ranks = -ranks;
  }
  const int files = std::abs(other_square % 8 - square % 8);
  return nats_per_unit * pair_table[(((piece - 1) * 12 + other - 1) * 15 + ranks + 7) * 8 + files];
}

}  // namespace

double upright_log_likelihood(const BoardOdds& odds) {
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

double square_affinity_log_likelihood(int square, int piece) { return look_up(affinity_table, square, piece); }

BoardOdds company_log_likelihood(const BoardOdds& odds) {
  BoardOdds log_likelihood{};
  for (int square = 0; square < 64; ++square) {
    for (int piece = 1; piece < piece_count; ++piece)
      log_likelihood[square][piece] = look_up(home_table, square, piece);
  }
  for (int other_square = 0; other_square < 64; ++other_square) {
    for (int other = 1; other < piece_count; ++other) {
      const double probability = odds[other_square][other];
      if (probability < negligible_probability) continue;
      for (int square = 0; square < 64; ++square) {
        for (int piece = 1; piece < piece_count; ++piece)
          log_likelihood[square][piece] += probability * pair_log_likelihood(square, piece, other_square, other);
      }
    }
  }
  return log_likelihood;
}

}  // namespace chesslens
