// Walks a lattice along its likeliest moves, and weighs each against its rivals by all the games that follow from them.
#pragma once

#include <map>

#include "search.hpp"

namespace chesslens {

struct BestLine {
  struct Ply {
    Move move;
    int slot;
    std::map<Move, double> shares;  // given the plies before it. What they lack of 1 is for the game to stop here.
  };
  std::vector<Ply> plies;
  int unread_slot = 0;  // the first after the last ply
};

BestLine best_line(const GameLattice& lattice);

}  // namespace chesslens
