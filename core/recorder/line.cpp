#include "line.hpp"

#include <algorithm>

namespace chesslens {

size_t Line::known() const {
  const auto unsettled = [&](const Ply& ply) {
    if (ply.standing != Standing::read) return false;
    return ply.frame >= explained || ply.guess == Guess::open ||
           (ply.guess == Guess::one_order && ply.frame == plies.back().frame);
  };
  return std::ranges::find_if(plies, unsettled) - plies.begin();
}

size_t shared_moves(std::span<const Ply> plies, std::span<const Ply> others) {
  return std::ranges::mismatch(plies, others, {}, &Ply::move, &Ply::move).in1 - plies.begin();
}

void fields(Archive& archive, Ply& ply) {
  archive(ply.move.from, ply.move.to, ply.move.promotion, ply.frame, ply.time_ms, ply.prior_cost, ply.guess,
          ply.doubtful, ply.standing);
}

void fields(Archive& archive, Line& line) { archive(line.plies, line.unexplained_change, line.cost, line.explained); }

Stage stage_after(const Position& start, std::span<const Ply> plies) {
  Stage stage{start, {}};
  for (const Ply& ply : plies) stage = stage.after(ply.move);
  return stage;
}

bool is_legal_game(Position position, std::span<const Ply> plies) {
  for (const Ply& ply : plies) {
    if (std::ranges::count(position.legal_moves(), ply.move) == 0) return false;
    position = position.after(ply.move);
  }
  return true;
}

}  // namespace chesslens
