// A game as the frames and the user's corrections tell it.
#pragma once

#include <deque>

#include "game_search.hpp"

namespace chesslens {

class Game {
 public:
  Game(const Position& start, MovePrior prior) : start_(start), prior_(std::move(prior)) {}

  void see(const FrameEvidence& frame);

  // Settles `ply`, or with no move takes the game back to there. The plies before it stay as they are, with their
  // doubts. So do those after it, if its move is the one that was read. Throws `invalid-argument`.
  void correct(size_t ply, const std::optional<std::string>& typed);

  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] std::span<const Ply> plies() const { return std::span(best().plies).first(best().known()); }
  // The further plies that would explain the latest frame.
  [[nodiscard]] std::span<const Ply> suggestion() const;
  [[nodiscard]] std::vector<int> doubtful() const { return doubtful_plies(lines_, start_); }
  [[nodiscard]] bool lost() const { return !fits() || best().known() < best().plies.size(); }

  // The likeliest position, guesses and all, and whether the latest frame fits it.
  [[nodiscard]] Position likeliest() const { return stage_after(start_, best().plies).position; }
  [[nodiscard]] bool fits() const { return best().explained >= seen(); }

  friend void fields(Archive& archive, Game& game);

 private:
  [[nodiscard]] const Line& best() const { return lines_[0]; }
  [[nodiscard]] int seen() const { return forgotten_ + static_cast<int>(frames_.size()); }
  void hold_before(size_t ply);
  void confirm(size_t ply);
  void carry_on(std::vector<Ply>& corrected) const;
  void remember_game(size_t changed_ply);
  void cut(Line line);
  void read_again(Line line, Squares disputed);

  Position start_;
  MovePrior prior_;
  std::vector<Line> lines_{1};
  std::deque<FrameEvidence> frames_;
  std::int32_t forgotten_ = 0;  // frames before those that are kept
  // Games that a correction replaced, each up to its last confirmed ply, oldest first. One comes back when a correction
  // makes the game begin as it does.
  std::vector<std::vector<Ply>> replaced_games_;
};

}  // namespace chesslens
