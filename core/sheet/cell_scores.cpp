#include "cell_scores.hpp"

#include <algorithm>

#include "core/vision/odds.hpp"

namespace chesslens {

namespace {

const std::array<double, 256> probabilities = [] {
  std::array<double, 256> table{};
  for (int units = 0; units < 256; ++units)
    table[units] = std::exp(-units / static_cast<double>(CellScores::units_per_nat));
  return table;
}();

}  // namespace

CellScores CellScores::from_logits(std::span<const float> logits) {
  CellScores scores;
  for (size_t frame = 0; frame < cell_frames; ++frame) {
    std::array<double, sign_count> signs{};
    std::ranges::copy(logits.subspan(frame * sign_count, sign_count), signs.begin());
    softmax(signs);
    std::ranges::transform(signs, scores.units[frame].begin(), [](double share) {
      return cv::saturate_cast<std::uint8_t>(-units_per_nat * std::log(share + 1e-30));
    });
  }
  return scores;
}

double CellScores::probability(int frame, int sign) const { return probabilities[units[frame][sign]]; }

double CellScores::probability_of(std::string_view text) const {
  CtcPrefix prefix(*this);
  for (const char sign : text) prefix = CtcPrefix(*this, prefix, sign_index(sign));
  return prefix.probability();
}

double CellScores::probability_of_no_move() const {
  double total = probability_of("") + probability_of(tick_text) + probability_of(no_move_text);
  // Castling is one sign away from a result, which must not make it look less like a move.
  constexpr std::array results{white_wins_text, black_wins_text, draw_text, won_text, lost_text, half_text};
  if (std::ranges::count(results, best_text()) > 0) {
    for (const std::string_view text : results) total += probability_of(text);
  }
  return std::min(1.0, total);
}

std::string CellScores::best_text() const {
  std::string text;
  long last = ctc_blank;
  for (const auto& frame : units) {
    const long sign = std::ranges::min_element(frame) - frame.begin();
    if (sign != ctc_blank && sign != last) text += cell_signs[sign];
    last = sign;
  }
  return text;
}

CtcPrefix::CtcPrefix(const CellScores& scores) {
  on_blank_[0] = 1;
  for (int frame = 0; frame < cell_frames; ++frame)
    on_blank_[frame + 1] = on_blank_[frame] * scores.probability(frame, ctc_blank);
}

CtcPrefix::CtcPrefix(const CellScores& scores, const CtcPrefix& before, int sign) : sign_(sign) {
  for (int frame = 0; frame < cell_frames; ++frame) {
    const double entering = before.on_blank_[frame] + (sign == before.sign_ ? 0 : before.on_sign_[frame]);
    on_sign_[frame + 1] = (on_sign_[frame] + entering) * scores.probability(frame, sign);
    on_blank_[frame + 1] = (on_sign_[frame] + on_blank_[frame]) * scores.probability(frame, ctc_blank);
  }
}

}  // namespace chesslens
