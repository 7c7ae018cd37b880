// Moves as people write them. A spelling is plain: `x` for any capture sign, `+` for check or mate, `O` for a castling
// zero, capitals for pieces, and none of the dashes, brackets and comments that tell one move from another no better.
#pragma once

#include "san.hpp"

namespace chesslens {

struct Spelling {
  std::string text;
  float cost;  // how much it counts against the move to be written so
};

std::vector<Spelling> spellings(const MoveFacts& facts, const Language& language);

// Letter case is kept.
std::string plain_text(std::string_view written);

// A typed move, in any spelling and letter case. English letters are tried first, and then those of `also`.
// Throws `invalid-argument` if it is no legal move, or could be several.
Move parse_move(const Position& position, std::string_view written, const Language& also = english);

}  // namespace chesslens
