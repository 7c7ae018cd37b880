// What people play: a log-linear model over features of a move, and an opening book. models/moves.md describes the
// file.
#pragma once

#include <optional>
#include <span>

#include "san.hpp"

namespace chesslens {

constexpr int features_of_move = 10;
constexpr int move_feature_count = 1 << 14;
using MoveFeatures = std::array<std::uint16_t, features_of_move>;

// The opponent's last move, and the mover's own before that.
struct RecentMoves {
  std::optional<Move> last;
  std::optional<Move> before;
  [[nodiscard]] RecentMoves then(Move move) const { return {move, last}; }
};

std::vector<MoveFeatures> move_features(const Position& position, const RecentMoves& recent,
                                        std::span<const MoveFacts> moves);

// A position's key in the book.
std::uint32_t book_key(const Position& position);

class MovePrior {
 public:
  // Every move is as likely as any other.
  MovePrior() : weights_(move_feature_count) {}
  explicit MovePrior(std::span<const std::uint8_t> file);

  // The negative log probability of each legal move.
  [[nodiscard]] std::vector<float> costs(const Position& position, const RecentMoves& recent,
                                         std::span<const MoveFacts> moves) const;

 private:
  struct BookMove {
    std::uint32_t key;
    std::uint8_t from;
    std::uint8_t to;
    std::uint16_t games;
  };
  std::vector<std::int16_t> weights_;
  std::vector<BookMove> book_;
};

}  // namespace chesslens
