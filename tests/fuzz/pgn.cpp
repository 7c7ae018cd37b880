// No comment can end its braces early, so what stands outside them is the game and nothing else. What is
// written reads back as the same.
#include "core/chess/pgn.hpp"

#include <sstream>

#include "core/chess/pgn_text.hpp"
#include "core/chess/san.hpp"
#include "target.hpp"

void chesslens::fuzz(Input input) {
  Position position = from_fen(start_fen);
  std::vector<PgnMove> moves;
  for (const Move move : take_game(input, position))
    moves.push_back({move, {}, std::string(text_of(input).substr(0, moves.size() % 4))});
  position = from_fen(start_fen);
  std::string text = to_pgn({position, moves, std::string(text_of(input)), {{"White", std::string(text_of(input))}}});
  require(to_pgn(parse_pgn(text)) == text);
  text.erase(0, text.find("\n\n"));
  for (size_t open = text.find('{'); open != std::string::npos; open = text.find('{'))
    text.erase(open, text.find('}', open) + 1 - open);

  std::istringstream words(text);
  std::string word;
  for (const PgnMove& played : moves) {
    while (words >> word && word.ends_with('.')) continue;
    require(word == to_san(position, played.move));
    position = position.after(played.move);
  }
  require(words >> word && !(words >> word));
}
