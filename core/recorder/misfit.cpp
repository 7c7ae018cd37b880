#include "misfit.hpp"

#include <algorithm>
#include <numeric>

#include "core/classic/silhouettes.hpp"

namespace chesslens {

namespace {

constexpr float unchanged_weight = 0.15F;
constexpr float unseen_change_cost = 5;
constexpr float seen_change_cost = -1.5F;
// One piece in the place of another of its colour may change no pixel.
constexpr float replacement_share = 0.3F;
constexpr float unexplained_share_kept = 0.7F;
constexpr float least_suspect_change = 0.3F;
constexpr float unfinished_cost = 4;
constexpr float outlier_cost = 11;
constexpr float detour_share = 0.25F;

Side side_on(const Position& position, int square) {
  if ((position.pieces(Colour::white) & bit(square)) != 0) return white_side;
  return (position.occupied() & bit(square)) != 0 ? black_side : nobody;
}

float weight(float unexplained_change) { return unchanged_weight + (1 - unchanged_weight) * unexplained_change; }

Squares handled_squares(const Position& now, const Position& reached, Squares targets) {
  return changed_squares(now, reached) | (targets & reached.occupied());
}

}  // namespace

Squares changed_squares(const Position& before, const Position& after) {
  return (before.pieces(Colour::white) ^ after.pieces(Colour::white)) |
         (before.pieces(Colour::black) ^ after.pieces(Colour::black));
}

Misfit::Misfit(const Position& now, const Shares& unexplained_change, const FrameEvidence& frame)
    : now_(now), frame_(&frame) {
  for (int square = 0; square < 64; ++square) {
    const float changed = unexplained_change_[square] = std::max(unexplained_change[square], frame.change[square]);
    const Side standing = side_on(now, square);
    const float stay = weight(changed) * frame.misfit[square][standing];
    const float price = unseen_change_cost * (1 - changed) * (1 - changed) + seen_change_cost * changed;
    staying_ += stay;
    for (const Side side : {nobody, white_side, black_side})
      changing_[square][side] = frame.misfit[square][side] + price * (side == standing ? replacement_share : 1) - stay;
  }
}

float Misfit::sum(const Position& reached, Squares targets, float share_of_losses) const {
  float cost = staying_;
  for (Squares handled = handled_squares(now_, reached, targets); handled != 0;) {
    const int square = pop_square(handled);
    const float change = changing_[square][side_on(reached, square)];
    cost += std::min(change, share_of_losses * change);
  }
  return cost;
}

float Misfit::of(const Position& reached, Squares targets) const { return sum(reached, targets, 1); }

float Misfit::so_far(const Position& reached, Squares targets) const { return sum(reached, targets, detour_share); }

float Misfit::gain(int square, int side) const {
  const auto& misfit = frame_->misfit[square];
  return weight(unexplained_change_[square]) * std::max(0.0F, misfit[side_on(now_, square)] - misfit[side]);
}

float Misfit::of_unfinished() const {
  float most = 0;
  for (const Move move : now_.legal_moves()) {
    const Position after = now_.after(move);
    const int mover = side_on(now_, move.from);
    float gained = 0;
    for (Squares changed = changed_squares(now_, after); changed != 0;) {
      const int square = pop_square(changed);
      gained += std::max(gain(square, side_on(after, square)), gain(square, nobody));
    }
    most = std::max(most, gained);
    // A knight that is slid passes over squares that it cannot move to.
    Squares passed = now_.kind_on(move.from) == knight ? attacks::king[move.to] & ~now_.occupied() : 0;
    while (passed != 0) most = std::max(most, gain(move.from, nobody) + gain(pop_square(passed), mover));
  }
  return staying_ + unfinished_cost - most;
}

float Misfit::of_outlier() const {
  float cost = outlier_cost;
  for (int square = 0; square < 64; ++square)
    cost +=
        unchanged_weight * std::lerp(frame_->misfit[square][side_on(now_, square)], 1.0F, unexplained_change_[square]);
  return cost;
}

float Misfit::residue(const Position& reached) const {
  const Squares changed = changed_squares(now_, reached);
  float cost = 0;
  for (int square = 0; square < 64; ++square)
    cost += ((changed & bit(square)) != 0 ? 1 : unexplained_change_[square]) *
            frame_->misfit[square][side_on(reached, square)];
  return cost;
}

float Misfit::residue_of_changes(const Position& reached) const {
  float cost = 0;
  for (Squares changed = changed_squares(now_, reached); changed != 0;) {
    const int square = pop_square(changed);
    cost += frame_->misfit[square][side_on(reached, square)];
  }
  return cost;
}

Shares Misfit::unexplained_change_after(const Position& reached, Squares targets) const {
  const Squares handled = handled_squares(now_, reached, targets);
  Shares unexplained_change{};
  for (int square = 0; square < 64; ++square)
    unexplained_change[square] =
        (handled & bit(square)) != 0 ? 0 : unexplained_share_kept * unexplained_change_[square];
  return unexplained_change;
}

Squares Misfit::suspect_squares() const {
  Squares suspect = 0;
  for (int square = 0; square < 64; ++square)
    suspect |= unexplained_change_[square] >= least_suspect_change ? bit(square) : 0;
  return suspect;
}

}  // namespace chesslens
