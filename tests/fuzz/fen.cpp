// A FEN that is accepted is written back as one that means the same, and its moves lead to legal positions.
#include "core/chess/legality.hpp"
#include "core/chess/position_text.hpp"
#include "target.hpp"

void chesslens::fuzz(Input input) {
  const std::string written = to_fen(position_of(parse_setup(text_of(input))));
  require(to_fen(position_of(parse_setup(written))) == written);
  const Position position = from_fen(text_of(input));
  for (const Move move : position.legal_moves()) {
    const Position after = position.after(move);
    require(is_legal(after.placement(), after.turn));
  }
}
