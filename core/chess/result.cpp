#include "result.hpp"

#include "legality.hpp"

namespace chesslens {

namespace {

// Besides the kings there is one knight, or there are only bishops that all stand on squares of one colour.
bool has_insufficient_material(const Position& position) {
  constexpr Squares light_squares = 0xAA55AA55AA55AA55;
  const auto all = [&](Kind kind) {
    return position.pieces(Colour::white, kind) | position.pieces(Colour::black, kind);
  };
  const Squares others = position.occupied() & ~all(king);
  if (others == all(knight) && std::has_single_bit(others)) return true;
  return others == all(bishop) && ((others & light_squares) == 0 || (others & ~light_squares) == 0);
}

}  // namespace

std::optional<ForcedResult> forced_result(const Position& position) {
  if (!is_legal(position.placement(), position.turn)) return std::nullopt;
  if (position.legal_moves().empty()) {
    if (!position.in_check(position.turn)) return ForcedResult{GameResult::draw, "the game ends in stalemate"};
    return position.turn == Colour::white ? ForcedResult{GameResult::black_wins, "Black has mated"}
                                          : ForcedResult{GameResult::white_wins, "White has mated"};
  }
  if (has_insufficient_material(position)) return ForcedResult{GameResult::draw, "neither side has the pieces to mate"};
  return std::nullopt;
}

}  // namespace chesslens
