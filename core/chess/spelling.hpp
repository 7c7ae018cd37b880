// Moves as people write them. A spelling is plain: `x` for any capture sign, `+` for check or mate, `O` for a castling
// zero, capitals for pieces, and none of the dashes, brackets and comments that tell one move from another no better.
#pragma once

#include "san.hpp"

namespace chesslens {

struct Spelling {
  std::string text;
  float cost;  // how much it counts against the move to be written so
};

// Of a spelling that is taken for a move only if it fits no other.
constexpr float rare_cost = 4.0;

std::vector<Spelling> spellings(const MoveFacts& facts, const Language& language);

// Letter case is kept.
std::string plain_text(std::string_view written);

}  // namespace chesslens
