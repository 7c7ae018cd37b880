// A position, and the moves that the rules allow in it. Moves can be listed only if the position `is_legal`.
#pragma once

#include <vector>

#include "bitboard.hpp"

namespace chesslens {

enum Kind : std::uint8_t { pawn, knight, bishop, rook, queen, king, no_kind };

// Castling is the king's move of two squares. In Chess960, where king or rook starts elsewhere, it is the king's move
// onto its own rook.
struct Move {
  std::uint8_t from = 0;
  std::uint8_t to = 0;
  Kind promotion = no_kind;
  auto operator<=>(const Move&) const = default;
};

// Where king and rook stand after castling, wherever they stood before.
constexpr int castled_king(Move move) { return move.from / 8 * 8 + (move.to > move.from ? 6 : 2); }
constexpr int castled_rook(Move move) { return move.from / 8 * 8 + (move.to > move.from ? 5 : 3); }

class Position {
 public:
  // Castling is granted wherever king and rook are on their squares of standard chess.
  Position(const Placement& placement, Colour to_move);

  [[nodiscard]] Placement placement() const;
  [[nodiscard]] Kind kind_on(int square) const;
  [[nodiscard]] Squares pieces(Colour colour) const { return sides_[static_cast<int>(colour)]; }
  [[nodiscard]] Squares pieces(Colour colour, Kind kind) const { return pieces(colour) & kinds_[kind]; }
  [[nodiscard]] Squares occupied() const { return sides_[0] | sides_[1]; }

  // What the piece on a square attacks, and which pieces of one side attack a square.
  [[nodiscard]] Squares attacks_from(int square) const;
  [[nodiscard]] Squares attackers(int square, Colour by) const;
  [[nodiscard]] bool in_check(Colour colour) const;

  [[nodiscard]] std::vector<Move> legal_moves() const;
  [[nodiscard]] Position after(Move move) const;
  [[nodiscard]] bool castles(Move move) const;
  // Of a move that castles.
  [[nodiscard]] int castling_rook(Move move) const;
  [[nodiscard]] Kind victim(Move move) const;

  // Of the pieces, the turn and the rights; not of the counters.
  [[nodiscard]] std::uint64_t hash() const;

  Squares castling_rooks = 0;
  Squares en_passant = 0;  // the square that a pawn has just passed, if an enemy pawn attacks it
  int quiet_plies = 0;
  int move_number = 1;
  Colour turn;

 private:
  void toggle(Colour colour, Kind kind, Squares squares);
  [[nodiscard]] Squares pawn_targets(int from) const;
  [[nodiscard]] Squares castling_targets(int from) const;

  std::array<Squares, 6> kinds_{};
  std::array<Squares, 2> sides_{};
};

}  // namespace chesslens
