// The cells of one or both copies, as a row of slots that each tell of one ply. Costs are in nats.
#pragma once

#include <optional>

#include "align_copies.hpp"
#include "cell_scorer.hpp"

namespace chesslens {

struct CellPlace {
  int copy;
  int index;
};

class Evidence {
 public:
  // The copies have to outlive it. The second may be empty.
  Evidence(const Copy& own, const Copy& other, std::array<Language, 2> languages, DecoderParts parts);
  Evidence(const Evidence&) = delete;
  Evidence& operator=(const Evidence&) = delete;

  [[nodiscard]] int size() const { return static_cast<int>(slots_.size()); }
  [[nodiscard]] bool is_column_of(int slot, Colour colour) const;
  [[nodiscard]] CellPlace first_cell(int slot) const { return slots_[slot][0].place; }

  // That this move belongs to the slot, whether or not it was written there.
  float move_cost(int slot, const MoveFacts& facts);
  // That the slot belongs to no move.
  [[nodiscard]] float stray_cost(int slot) const;
  // That the game ends before the slot, or cannot be followed into it.
  [[nodiscard]] float stop_cost(int slot) const { return stop_cost_[slot]; }

  // The first cell of the slot that has a move written in it, if the move is to be found in one.
  std::optional<CellPlace> cell_read(int slot, const MoveFacts& facts);
  // The least that a cell of the slot has against this move.
  float written_cost(int slot, const MoveFacts& facts);
  // The slot's likeliest text, or nothing if that is no move.
  [[nodiscard]] std::string text(int slot) const;
  // How one copy spells a move that is known to be in the slot.
  [[nodiscard]] std::string spelling(int slot, int copy, const MoveFacts& facts) const;

  void rest(int slot);

 private:
  struct ScoredCell {
    CellPlace place;
    const CellScores* scores;
    CellScorer scorer;
  };
  std::array<Lexicon, 2> lexicons_;
  std::vector<std::vector<ScoredCell>> slots_;
  std::vector<float> stop_cost_;
};

}  // namespace chesslens
