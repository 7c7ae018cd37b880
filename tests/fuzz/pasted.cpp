// Pasted text is refused or gives a game of legal moves, which can be written and read back.
#include <algorithm>

#include "core/chess/pgn_comment.hpp"
#include "core/chess/pgn_text.hpp"
#include "target.hpp"

void chesslens::fuzz(Input input) {
  PgnGame game = parse_pgn(text_of(input), Annotations::skip);
  game.tags = known_tags(game.tags);
  Position position = game.start;
  for (PgnMove& played : game.moves) {
    require(std::ranges::count(position.legal_moves(), played.move) == 1);
    position = position.after(played.move);
    played = with_comment_parsed(played);
  }
  require(std::ranges::equal(parse_pgn(to_pgn(game)).moves, game.moves, {}, &PgnMove::move, &PgnMove::move));
}
