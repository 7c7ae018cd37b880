// The one writer of PGN.
#pragma once

#include <optional>

#include "core/codes.hpp"
#include "pgn_tags.hpp"
#include "position.hpp"

namespace chesslens {

// What makes a move a guess. Its code is the first word of the move's comment.
enum class Mark : std::uint8_t { doubtful, inferred };
constexpr auto codes_of(Mark) { return codes("doubtful", "inferred"); }

struct PgnMove {
  Move move;
  std::vector<Mark> marks{};
  std::string comment{};
  std::optional<double> elapsed_ms{};  // spent on this move
  std::optional<double> clock_ms{};    // left after it
};

struct PgnGame {
  Position start;  // it has to be legal only if there are moves
  std::vector<PgnMove> moves{};
  std::string comment{};  // after the last move
  Tags tags{};
};

// It has the seven required tags, and those that a start position needs. Unless the tags give a result, that is the one
// which the last position forces, if any. Throws `invalid-argument` for a tag that cannot be written, and for a result
// that the last position contradicts.
std::string to_pgn(const PgnGame& game);

}  // namespace chesslens
