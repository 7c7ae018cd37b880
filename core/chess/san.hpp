// Standard algebraic notation, and the facts about a move that any notation draws on.
#pragma once

#include <optional>
#include <span>

#include "languages.hpp"
#include "position.hpp"

namespace chesslens {

struct MoveFacts {
  Move move;
  Kind kind = pawn;
  Kind victim = no_kind;
  bool castles = false;
  bool checks = false;
  bool needs_file = false;  // to tell it from another piece's move to the same square
  bool needs_rank = false;

  // Equal for moves that are written alike, whatever their positions.
  [[nodiscard]] std::uint32_t key() const {
    return move.from | move.to << 6 | move.promotion << 12 | kind << 15 | victim << 18 | checks << 21 |
           needs_file << 22 | needs_rank << 23 | castles << 24;
  }
};

std::vector<MoveFacts> facts_of_legal_moves(const Position& position);
MoveFacts facts_of(const Position& position, Move move);

std::string to_san(const Position& position, Move move);

// From square to square, as engines write a move: e2e4, e7e8q.
std::string to_uci(Move move);

// The legal move that is written just so, if there is one.
std::optional<Move> move_of_san(const Position& position, std::string_view san);

// A game in exact SAN. Throws `invalid-argument` at a move that is not legal.
std::vector<MoveFacts> replay(Position position, std::span<const std::string> sans);

}  // namespace chesslens
