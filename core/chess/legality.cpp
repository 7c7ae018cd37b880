#include "legality.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace chesslens {

namespace {

bool has_too_many_pieces(const Placement& placement, Colour colour) {
  const auto count = [&](char letter) {
    return static_cast<int>(std::ranges::count(placement, coloured(letter, colour)));
  };
  const auto extra = [&](char letter, int usual) { return std::max(count(letter) - usual, 0); };
  return count('P') + extra('Q', 1) + extra('R', 2) + extra('B', 2) + extra('N', 2) > 8;
}

}  // namespace

std::vector<Fault> faults_of(const Placement& placement, Colour turn) {
  std::vector<Fault> faults;
  if (std::ranges::count(placement, 'K') != 1) faults.push_back(Fault::white_king);
  if (std::ranges::count(placement, 'k') != 1) faults.push_back(Fault::black_king);
  const Position position(placement, turn);
  if (faults.empty() && position.in_check(opponent(turn))) faults.push_back(Fault::wrong_side_in_check);
  constexpr Squares back_ranks = 0xFF000000000000FF;
  if (((position.pieces(Colour::white, pawn) | position.pieces(Colour::black, pawn)) & back_ranks) != 0)
    faults.push_back(Fault::pawn_on_back_rank);
  if (has_too_many_pieces(placement, Colour::white) || has_too_many_pieces(placement, Colour::black))
    faults.push_back(Fault::too_many_pieces);
  return faults;
}

void require_legal(const Position& position) {
  if (is_legal(position.placement(), position.turn)) return;
  throw Error(ErrorCode::invalid_argument,
              "The FEN cannot be used: the position could not arise in a game with that side to move.");
}

}  // namespace chesslens
