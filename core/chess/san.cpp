#include "san.hpp"

#include "core/error.hpp"

namespace chesslens {

namespace {

MoveFacts facts_among(const Position& position, Move move, std::span<const Move> legal) {
  MoveFacts facts{move, position.kind_on(move.from), position.victim(move), position.castles(move),
                  position.after(move).in_check(opponent(position.turn))};
  const Squares twins = facts.kind == pawn ? 0 : position.pieces(position.turn, facts.kind) & ~bit(move.from);
  if (!twins || !(twins & position.attackers(move.to, position.turn))) return facts;
  bool shares_file = false;
  bool shares_rank = false;
  bool has_rival = false;
  for (const Move other : legal) {
    if (other.to != move.to || !(twins & bit(other.from))) continue;
    has_rival = true;
    shares_file |= other.from % 8 == move.from % 8;
    shares_rank |= other.from / 8 == move.from / 8;
  }
  facts.needs_file = has_rival && (!shares_file || shares_rank);
  facts.needs_rank = shares_file;
  return facts;
}

}  // namespace

std::vector<MoveFacts> facts_of_legal_moves(const Position& position) {
  const std::vector<Move> legal = position.legal_moves();
  std::vector<MoveFacts> all;
  all.reserve(legal.size());
  for (const Move move : legal) all.push_back(facts_among(position, move, legal));
  return all;
}

MoveFacts facts_of(const Position& position, Move move) { return facts_among(position, move, position.legal_moves()); }

std::string to_san(const Position& position, Move move) {
  const MoveFacts facts = facts_of(position, move);
  std::string text;
  if (facts.castles) {
    text = move.to > move.from ? "O-O" : "O-O-O";
  } else {
    const bool takes = facts.victim != no_kind;
    if (facts.kind != pawn) text += english.letters[facts.kind];
    if (facts.needs_file || (facts.kind == pawn && takes)) text += square_name(move.from)[0];
    if (facts.needs_rank) text += square_name(move.from)[1];
    text += (takes ? "x" : "") + square_name(move.to);
    if (move.promotion != no_kind) text += {'=', english.letters[move.promotion]};
  }
  if (facts.checks) text += position.after(move).legal_moves().empty() ? '#' : '+';
  return text;
}

std::string to_uci(Move move) {
  std::string text = square_name(move.from) + square_name(move.to);
  if (move.promotion != no_kind) text += coloured(english.letters[move.promotion], Colour::black);
  return text;
}

std::optional<Move> move_of_san(const Position& position, std::string_view san) {
  for (const Move move : position.legal_moves()) {
    const bool may_fit = position.castles(move) || san.find(square_name(move.to)) != std::string_view::npos;
    if (may_fit && to_san(position, move) == san) return move;
  }
  return std::nullopt;
}

std::vector<MoveFacts> replay(Position position, std::span<const std::string> sans) {
  std::vector<MoveFacts> game;
  for (const std::string& san : sans) {
    const std::optional<Move> played = move_of_san(position, san);
    if (!played)
      throw Error(ErrorCode::invalid_argument, san + " is not legal at ply " + std::to_string(game.size()) + '.');
    game.push_back(facts_of(position, *played));
    position = position.after(*played);
  }
  return game;
}

}  // namespace chesslens
