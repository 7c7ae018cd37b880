#include "setup.hpp"

#include <algorithm>

namespace chesslens {

namespace {

Squares passed_square(const Position& position, std::string_view name) {
  const Colour mover = opponent(position.turn);
  const auto [first, behind] =
      mover == Colour::black ? std::pair{square_named("a6"), 8} : std::pair{square_named("a3"), -8};
  for (int square = first; square < first + 8; ++square) {
    const bool can_take = attacks::pawn[static_cast<int>(mover)][square] & position.pieces(position.turn, pawn);
    if (name == square_name(square) && can_take && position.pieces(mover, pawn) & bit(square + behind))
      return bit(square) & ~position.occupied();
  }
  return 0;
}

}  // namespace

Position position_of(const Setup& setup) {
  Position position(setup.placement, setup.turn);
  const bool unclaimed = setup.variant == Variant::unknown && !setup.castling && !is_chess960_start(setup.placement);
  position.castling_rooks =
      castling_rooks_named(position, setup.castling.value_or("KQkq"), unclaimed ? Variant::standard : setup.variant);
  position.en_passant = passed_square(position, setup.en_passant);
  position.quiet_plies = std::max(setup.quiet_plies, 0);
  position.move_number = std::max(setup.move_number, 1);
  return position;
}

}  // namespace chesslens
