#pragma once

#include "core/codes.hpp"
#include "position.hpp"

namespace chesslens {

enum class Fault : std::uint8_t { white_king, black_king, wrong_side_in_check, pawn_on_back_rank, too_many_pieces };
constexpr auto codes_of(Fault) {
  return codes("white-king", "black-king", "wrong-side-in-check", "pawn-on-back-rank", "too-many-pieces");
}

// The rules that are broken: one king a side, no check on the side that has just moved, no pawn on a back rank, and no
// more extra pieces than missing pawns. Whether some game could really lead here is not examined.
std::vector<Fault> faults_of(const Placement& placement, Colour turn);

inline bool is_legal(const Placement& placement, Colour turn) { return faults_of(placement, turn).empty(); }

// Throws `invalid-argument` unless it is.
void require_legal(const Position& position);

}  // namespace chesslens
