// A piece has an outline and shading. Glare, stains and knots in the wood have only a colour.
#pragma once

#include "silhouettes.hpp"

namespace chesslens {

// Takes off the board what has hardly more relief than the bare squares. It is for while the colours are guesses.
void drop_flat_pieces(const Overhead& view, const Silhouettes& silhouettes, Bodies& bodies);

// The squares of what has a side's very colour, and is flat also beside that side's pieces. On a busy board, or in a
// blurred photo, real pieces are all flat.
std::vector<int> find_blemishes(const Overhead& view, const Silhouettes& silhouettes, const Bodies& bodies);

}  // namespace chesslens
