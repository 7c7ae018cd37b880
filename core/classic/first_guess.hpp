#pragma once

#include "arrangement.hpp"

namespace chesslens {

// With nothing known of the set: a piece is whatever the cleanest squares do not show, and the pieces so found fall
// into a lighter group and a darker one.
Bodies guess_pieces(const Overhead& view, const Binned& binned, const Silhouettes& silhouettes);

// Names the lighter of two groups of pieces White. A single group is named by its lightness alone.
void name_sides(const Overhead& view, const Silhouettes& silhouettes, const PieceOdds& odds, Bodies& bodies);

}  // namespace chesslens
