// Typed text is refused or gives a legal move, whose SAN gives that move again. Each choice for ambiguous text is a
// move of its own.
#include <algorithm>
#include <set>

#include "core/chess/move_text.hpp"
#include "target.hpp"

void chesslens::fuzz(Input input) {
  Position position = from_fen(start_fen);
  const bool spanish = take_game(input, position).size() % 3 == 0;
  const Language& language = spanish ? language_named("es") : english;
  try {
    const Move move = parse_move(position, text_of(input), language, Precedence::neither);
    require(std::ranges::count(position.legal_moves(), move) == 1);
    require(parse_move(position, to_san(position, move), language) == move);
  } catch (const AmbiguousMove& ambiguous) {
    std::set<Move> chosen;
    try {
      for (const std::string& choice : ambiguous.choices())
        chosen.insert(parse_move(position, choice, language, Precedence::neither));
    } catch (const Error&) {
      require(false);
    }
    require(chosen.size() == ambiguous.choices().size());
  }
}
