#include "last_move.hpp"

#include <cstdlib>

#include "position.hpp"

namespace chesslens {

namespace {

// Counted from that side's own, which is 0.
int rank_for(Colour side, int square) { return side == Colour::white ? 7 - square / 8 : square / 8; }

bool has_castled(const Position& position, Colour side, int from, int other) {
  if (rank_for(side, from) != 0 || from % 8 != 4 || other / 8 != from / 8) return false;
  const Move move{static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(other)};
  const bool left_corner = other % 8 % 7 == 0 && position.kind_on(other) == no_kind;
  return (left_corner || other == castled_king(move)) && (position.pieces(side, king) & bit(castled_king(move))) != 0 &&
         (position.pieces(side, rook) & bit(castled_rook(move))) != 0;
}

std::optional<LastMove> move_from(const Position& position, int from, int to) {
  if (position.kind_on(from) != no_kind) return std::nullopt;
  for (const Colour side : {Colour::white, Colour::black}) {
    if (has_castled(position, side, from, to)) return LastMove{side};
    if ((position.pieces(side) & bit(to)) == 0) continue;
    const Kind kind = position.kind_on(to);
    const int ranks = rank_for(side, to) - rank_for(side, from);
    const int files = std::abs(to % 8 - from % 8);
    const bool was_pawn = kind == pawn || (kind != king && rank_for(side, to) == 7);
    if (was_pawn && ranks == 1 && files <= 1 && rank_for(side, from) > 0) return LastMove{side};
    if (kind != pawn && (position.attacks_from(to) & bit(from)) != 0) return LastMove{side};
    const int passed = (from + to) / 2;
    if (kind == pawn && ranks == 2 && files == 0 && rank_for(side, from) == 1 && position.kind_on(passed) == no_kind)
      return LastMove{side, passed};
  }
  return std::nullopt;
}

}  // namespace

std::optional<LastMove> last_move_between(const Placement& placement, int one, int other) {
  const Position position(placement, Colour::white);
  const std::optional<LastMove> move = move_from(position, one, other);
  return move ? move : move_from(position, other, one);
}

}  // namespace chesslens
