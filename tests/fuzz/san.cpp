// Typed text is refused or gives a legal move, whose SAN gives that move again.
#include <algorithm>

#include "core/chess/move_text.hpp"
#include "target.hpp"

void chesslens::fuzz(Input input) {
  Position position = from_fen(start_fen);
  const bool spanish = take_game(input, position).size() % 3 == 0;
  const Move move = parse_move(position, text_of(input), spanish ? language_named("es") : english);
  require(std::ranges::count(position.legal_moves(), move) == 1);
  require(parse_move(position, to_san(position, move)) == move);
}
