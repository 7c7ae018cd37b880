// A beam search over legal games, slot by slot. Each of a player's slips is a step with a price.
#pragma once

#include "core/chess/move_prior.hpp"
#include "evidence.hpp"
#include "kept_game.hpp"

namespace chesslens {

// What is known before reading.
struct Given {
  Position start;
  KeptGame kept{};     // the first moves
  bool ended = false;  // and there are no others
};

// The games that stayed in the beam, as a graph from node 0. Costs are in nats.
struct GameLattice {
  static constexpr int no_slot = -1;
  struct Edge {
    int from;
    int to;
    float cost;
    std::optional<Move> move;  // none where a slot is passed over
    int slot;                  // `no_slot` for a move that has none
  };
  struct Node {
    int next_slot;
    float stop_cost;
  };
  std::vector<Node> nodes;
  std::vector<Edge> edges;  // those into a node come before those out of it
  float best_cost = INFINITY;
};

GameLattice search_games(Evidence& evidence, const MovePrior& prior, const Given& given, int width, DecoderParts parts);

}  // namespace chesslens
