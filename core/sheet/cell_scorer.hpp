// What one cell says of each move. Costs are in nats, from zero for the cell's likeliest text.
#pragma once

#include "decoder_parts.hpp"
#include "glyph_distance.hpp"
#include "lexicon.hpp"

namespace chesslens {

class CellScorer {
 public:
  CellScorer(const CellScores& scores, Lexicon& lexicon, DecoderParts parts);

  // That this move is what was written.
  float written_cost(const MoveFacts& facts);
  // That it is empty, ticked or crossed out.
  [[nodiscard]] float no_move_cost() const { return no_move_cost_; }

  // Frees the working that makes further moves quick to ask about.
  void rest();

 private:
  struct Prefix {
    CtcPrefix ctc;
    DistanceRow distance;
    float likelihood = -1;  // not yet worked out
  };
  int prefix_at(int node);
  float likelihood(int node);

  const CellScores* scores_;
  Lexicon* lexicon_;
  DecoderParts parts_;
  std::vector<int> read_;
  double best_probability_;
  float no_move_cost_;
  std::unordered_map<std::uint32_t, float> move_cost_;
  std::vector<int> prefix_of_node_;
  std::vector<Prefix> prefixes_;
};

}  // namespace chesslens
