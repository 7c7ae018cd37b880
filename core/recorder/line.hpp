// One account of a game, and of how well it explains the frames so far.
#pragma once

#include "core/chess/move_prior.hpp"
#include "frame_evidence.hpp"

namespace chesslens {

// Marks the first of some plies that no frame showed.
enum class Guess : std::uint8_t {
  none,
  one_order,  // it holds once the game has gone on from there
  open,       // only the user can settle it
};

// What the user has said of a ply. Snapshots hold these values.
enum class Standing : std::uint8_t {
  read,
  confirmed,
  held,  // a later ply was corrected, so it stays as it is, with any doubt
};

struct Ply {
  Move move;
  std::int32_t frame = 0;  // the first that showed it, or a later position
  std::optional<double> time_ms;
  float prior_cost = 0;
  Guess guess = Guess::none;
  bool doubtful = false;
  Standing standing = Standing::read;
};

struct Line {
  std::vector<Ply> plies;
  // How surely each square has changed in a way that these plies do not account for.
  Shares unexplained_change{};
  float cost = 0;
  std::int32_t explained = 0;  // one more than the last frame that it fits

  // How many plies are more than a guess.
  [[nodiscard]] size_t known() const;
};

// How many first moves two games share.
size_t shared_moves(std::span<const Ply> plies, std::span<const Ply> others);

void fields(Archive& archive, Ply& ply);
void fields(Archive& archive, Line& line);

// A position with what the prior needs to know of its past.
struct Stage {
  Position position;
  RecentMoves recent;

  [[nodiscard]] Stage after(Move move) const { return {position.after(move), recent.then(move)}; }
};

Stage stage_after(const Position& start, std::span<const Ply> plies);

bool is_legal_game(Position position, std::span<const Ply> plies);

}  // namespace chesslens
