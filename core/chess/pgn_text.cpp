#include "pgn_text.hpp"

#include <algorithm>

#include "fen.hpp"
#include "legality.hpp"
#include "move_text.hpp"
#include "pgn_tokens.hpp"
#include "position_text.hpp"
#include "typed_text.hpp"

namespace chesslens {

namespace {

using TokenKind = PgnToken::Kind;

// The word after the moves counts only if no tag gives a result.
void add_result(Tags& tags, const std::string& result) {
  std::erase(tags, Tags::value_type{"Result", "*"});
  tags.emplace(tags.begin(), "Result", result);
}

// A comment before the first move goes with that move.
void read_movetext(std::span<const PgnToken> tokens, Annotations annotations, PgnGame& game) {
  Position position = game.start;
  bool has_ended = false;
  for (const PgnToken& token : tokens) {
    if (token.kind == TokenKind::comment) {
      append(game.moves.empty() ? game.comment : game.moves.back().comment, " ", token.text);
    } else if (token.kind == TokenKind::tag || has_ended) {
      refuse_pgn("it goes on after the game, so give one game");
    } else if (token.kind == TokenKind::result) {
      add_result(game.tags, token.text);
      has_ended = true;
    } else if (token.kind == TokenKind::move) {
      if (game.moves.empty()) require_legal(position);
      game.moves.push_back({parse_move(position, token.text), {}, std::exchange(game.comment, {})});
      position = position.after(game.moves.back().move);
    } else if (annotations == Annotations::refuse) {
      refuse_pgn("its variations and annotations, such as " + token.text + ", would be lost");
    }
  }
}

}  // namespace

Position start_of_game(std::optional<std::string_view> fen, const Tags& tags) {
  std::optional<std::string_view> tagged;
  bool is_chess960 = false;
  for (const auto& [name, value] : tags) {
    if (tag_name(name) == "FEN" && !value.empty()) tagged = value;
    if (tag_name(name) == "Variant") is_chess960 = names_chess960(value);
  }
  Setup setup = parse_setup(fen.value_or(tagged.value_or(start_fen)));
  if (is_chess960) setup.variant = Variant::chess960;
  return position_of(setup);
}

PgnGame parse_pgn(std::string_view text, Annotations annotations) {
  std::vector<PgnToken> tokens = pgn_tokens(text);
  if (tokens.empty()) refuse_pgn("it has no tag and no move");
  // Comments may stand before and among the tags.
  const auto movetext = std::ranges::find_if(
      tokens, [](const PgnToken& token) { return token.kind != TokenKind::tag && token.kind != TokenKind::comment; });
  const auto first_comment = std::stable_partition(tokens.begin(), movetext,
                                                   [](const PgnToken& token) { return token.kind == TokenKind::tag; });
  Tags tags;
  for (const PgnToken& tag : std::span(tokens.begin(), first_comment)) tags.emplace_back(tag_name(tag.text), tag.value);
  PgnGame game{start_of_game(std::nullopt, tags), {}, {}, tags};
  std::erase_if(game.tags, [](const auto& tag) { return tag.first == "FEN"; });
  read_movetext({first_comment, tokens.end()}, annotations, game);
  return game;
}

}  // namespace chesslens
