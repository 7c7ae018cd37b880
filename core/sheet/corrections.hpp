// All that the user has settled on a sheet. It does not depend on the game that is read, so no reading can lose any.
#pragma once

#include <map>

#include "kept_game.hpp"

namespace chesslens {

// A move apart from its position.
struct SettledMove {
  std::string san;
  std::string from{};  // a square, or empty if only the SAN is known
};

SettledMove settled_move(const Position& position, Move move);

// The same piece's move if it can be made, or else the only one that is written alike. Whether it takes or checks may
// differ. Throws `invalid-argument` if the text is not SAN.
std::optional<Move> move_in(const Position& position, const SettledMove& settled);

// A settled move is in force where it can be played at its ply, and is dormant elsewhere.
class Corrections {
 public:
  // Each replaces whatever was settled for that ply. A game has one end. Throws `invalid-argument` for a move that is
  // not in SAN.
  void settle(size_t ply, SettledMove move);
  void end_before(size_t ply);

  [[nodiscard]] const std::map<size_t, SettledMove>& moves() const { return moves_; }
  [[nodiscard]] std::optional<size_t> end() const { return end_; }

  // The game as far as it agrees with the corrections, and then the settled moves that can follow at once.
  [[nodiscard]] KeptGame applied_to(KeptGame game, const Position& start) const;

  // The plies at which the game has the settled move, in order.
  [[nodiscard]] std::vector<size_t> in_force(const KeptGame& game, const Position& start) const;

 private:
  [[nodiscard]] std::optional<Move> move_at(size_t ply, const Position& position) const;

  std::map<size_t, SettledMove> moves_;
  std::optional<size_t> end_;
};

}  // namespace chesslens
