// Castling rights as a FEN writes them: KQkq for the outermost rook on each side of a king, or a rook's file.
#pragma once

#include "position.hpp"

namespace chesslens {

enum class Variant : std::uint8_t { unknown, standard, chess960 };

// The rooks that the letters name, where the pieces allow it. KQkq alone are taken for Chess960 only if one of its
// games can have all those rights. Otherwise they are left over from a standard game, in which something has moved.
Squares castling_rooks_named(const Position& position, std::string_view letters, Variant variant);

// As X-FEN, or as Shredder-FEN where X-FEN would be read back as other rights. Empty if there is no right.
std::string castling_letters(const Position& position);

// Whether a right has its king or its rook elsewhere than standard chess has.
bool castles_as_chess960(const Position& position);

// Whether all 32 pieces stand as some game of Chess960 begins. The standard set-up is one such.
bool is_chess960_start(const Placement& placement);

}  // namespace chesslens
