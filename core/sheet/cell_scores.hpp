// What the recogniser made of one cell, and how likely that makes any text under CTC.
#pragma once

#include <cstdint>
#include <string>

#include "cell_crop.hpp"

namespace chesslens {

constexpr int sign_index(char sign) { return static_cast<int>(cell_signs.find(sign)); }
constexpr int ctc_blank = 0;
constexpr std::string_view tick_text = "v";
constexpr std::string_view no_move_text = "~";
// A result, and one player's share of it.
constexpr std::string_view white_wins_text = "1O", black_wins_text = "O1", draw_text = "//";
constexpr std::string_view won_text = "1", lost_text = "O", half_text = "/";

// A reading's state stores these bytes, so their order and unit are part of its format.
struct CellScores {
  static constexpr float units_per_nat = 8;
  std::array<std::array<std::uint8_t, sign_count>, cell_frames> units{};  // negative log probabilities

  static CellScores from_logits(std::span<const float> logits);

  [[nodiscard]] double probability(int frame, int sign) const;
  [[nodiscard]] double probability_of(std::string_view text) const;
  // That the cell is empty, ticked, or holds something else than a move.
  [[nodiscard]] double probability_of_no_move() const;
  // By the likeliest sign of each frame.
  [[nodiscard]] std::string best_text() const;
  // That the best text is right, and a move.
  [[nodiscard]] double sureness() const { return probability_of(best_text()) * (1 - probability_of_no_move()); }
};

// The probability that the first n frames spell a text, for each n. Texts that begin alike share the work.
class CtcPrefix {
 public:
  explicit CtcPrefix(const CellScores& scores);
  CtcPrefix(const CellScores& scores, const CtcPrefix& before, int sign);

  // That the text is all there is.
  [[nodiscard]] double probability() const { return on_sign_.back() + on_blank_.back(); }

 private:
  std::array<double, cell_frames + 1> on_sign_{};
  std::array<double, cell_frames + 1> on_blank_{};
  int sign_ = ctc_blank;
};

}  // namespace chesslens
