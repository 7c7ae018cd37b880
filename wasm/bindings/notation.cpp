// Positions and games as text.
#include "core/chess/fen.hpp"
#include "core/chess/legality.hpp"
#include "core/chess/move_text.hpp"
#include "core/chess/pgn_comment.hpp"
#include "core/chess/pgn_text.hpp"
#include "core/chess/position_text.hpp"
#include "core/chess/result.hpp"
#include "exports.hpp"
#include "outcome.hpp"

namespace chesslens {
namespace {

struct SetupFields {
  Dictionary<std::string> pieces;
  Colour turn{};
  std::string castling;
  bool chess960 = false;
  Nullable<std::string> en_passant;
  int quiet_plies = 0;
  int move_number = 1;
};

struct PositionDescription {
  std::string fen;
  std::vector<Fault> faults;
  SetupFields setup;
  std::string possible_castling;
};

PositionDescription described(const Setup& setup) {
  const Position position = position_of(setup);
  const bool chess960 = setup.variant == Variant::chess960 || castles_as_chess960(position);
  SetupFields fields{{}, position.turn,        castling_letters(position), chess960,
                     {}, position.quiet_plies, position.move_number};
  for (int square = 0; square < 64; ++square) {
    if (setup.placement[square] != no_piece)
      fields.pieces.emplace_back(square_name(square), std::string(1, setup.placement[square]));
    if (position.en_passant & bit(square)) fields.en_passant = {square_name(square)};
  }
  std::string possible;
  for (const char right : std::string_view("KQkq")) {
    if (castling_rooks_named(position, {&right, 1}, chess960 ? Variant::chess960 : Variant::standard) != 0)
      possible += right;
  }
  return {to_fen(position), faults_of(setup.placement, position.turn), fields, possible};
}

PositionDescription describe_text(const std::string& text) { return described(parse_setup(text)); }

// TypeScript has checked the names of its squares and pieces.
PositionDescription describe_setup(const SetupFields& fields) {
  Setup setup{{},
              fields.turn,
              fields.castling,
              fields.chess960 ? Variant::chess960 : Variant::standard,
              fields.en_passant.value.value_or(""),
              fields.quiet_plies,
              fields.move_number};
  setup.placement.fill(no_piece);
  for (const auto& [square, piece] : fields.pieces) setup.placement.at(square_named(square)) = piece.at(0);
  return described(setup);
}

std::string write_epd(const std::string& fen, const Dictionary<std::string>& operations) {
  return to_epd(position_of(parse_setup(fen)), operations);
}

struct TypedMove : PgnMove {
  std::string san;
};

struct TypedGame {
  std::optional<std::string> start_fen;
  std::vector<TypedMove> moves;
  std::string comment;
};

PgnGame game_of(const TypedGame& typed, const Tags& tags) {
  PgnGame game{start_of_game(typed.start_fen, tags), {}, typed.comment, tags};
  if (!typed.moves.empty()) require_legal(game.start);
  Position position = game.start;
  for (const TypedMove& move : typed.moves) {
    game.moves.emplace_back(move).move = parse_move(position, move.san);
    position = position.after(game.moves.back().move);
  }
  return game;
}

PgnGame game_of(const std::string& pgn, const Tags& tags, Annotations annotations) {
  PgnGame game = parse_pgn(pgn, annotations);
  game.tags.insert(game.tags.end(), tags.begin(), tags.end());
  return game;
}

std::string write_pgn(const TypedGame& typed, const Tags& tags) { return to_pgn(game_of(typed, tags)); }

std::string rewrite_pgn(const std::string& pgn, const Tags& tags) {
  return to_pgn(game_of(pgn, tags, Annotations::refuse));
}

struct LegalMove {
  std::string san, uci, from, to;
};

LegalMove named(const Position& position, Move move) {
  return {to_san(position, move), to_uci(move), square_name(move.from), square_name(move.to)};
}

struct PlayedMove : LegalMove, PgnMove {
  std::string fen;
};

struct GameDescription {
  std::string start_fen, fen;
  Tags tags;
  std::vector<PlayedMove> moves;
  std::string comment;
  Nullable<GameResult> result;
  std::vector<LegalMove> legal_moves;
};

GameDescription described(const PgnGame& game) {
  GameDescription description{to_fen(game.start), {}, known_tags(game.tags), {}, game.comment, {}, {}};
  Position position = game.start;
  for (const PgnMove& played : game.moves) {
    description.moves.push_back({named(position, played.move), played, to_fen(position.after(played.move))});
    position = position.after(played.move);
  }
  description.fen = to_fen(position);
  if (const std::optional<ForcedResult> forced = forced_result(position)) description.result = {forced->result};
  if (is_legal(position.placement(), position.turn)) {
    for (const Move move : position.legal_moves()) description.legal_moves.push_back(named(position, move));
  }
  return description;
}

GameDescription describe_game(const TypedGame& typed, const Tags& tags) { return described(game_of(typed, tags)); }

GameDescription describe_pgn(const std::string& pgn, const Tags& tags) {
  PgnGame game = game_of(pgn, tags, Annotations::skip);
  for (PgnMove& move : game.moves) move = with_comment_parsed(move);
  return described(game);
}

}  // namespace

void export_notation() {
  PlainObject<SetupFields>("Setup")
      .field("pieces", &SetupFields::pieces)
      .field("turn", &SetupFields::turn)
      .field("castling", &SetupFields::castling)
      .field("chess960", &SetupFields::chess960)
      .field("enPassant", &SetupFields::en_passant)
      .field("halfmoveClock", &SetupFields::quiet_plies)
      .field("fullmoveNumber", &SetupFields::move_number);
  PlainObject<PositionDescription>("PositionDescription")
      .field("fen", &PositionDescription::fen)
      .field("faults", &PositionDescription::faults)
      .field("setup", &PositionDescription::setup)
      .field("possibleCastling", &PositionDescription::possible_castling);
  PlainObject<TypedMove>("PgnMove")
      .field("san", &TypedMove::san)
      .field("marks", &TypedMove::marks)
      .field("comment", &TypedMove::comment)
      .field("elapsedMs", &TypedMove::elapsed_ms)
      .field("clockMs", &TypedMove::clock_ms);
  PlainObject<TypedGame>("PgnGame")
      .field("startFen", &TypedGame::start_fen)
      .field("moves", &TypedGame::moves)
      .field("comment", &TypedGame::comment);
  PlainObject<LegalMove>("LegalMove")
      .field("san", &LegalMove::san)
      .field("uci", &LegalMove::uci)
      .field("from", &LegalMove::from)
      .field("to", &LegalMove::to);
  PlainObject<PlayedMove>("PlayedMove")
      .field("san", &PlayedMove::san)
      .field("uci", &PlayedMove::uci)
      .field("from", &PlayedMove::from)
      .field("to", &PlayedMove::to)
      .field("fen", &PlayedMove::fen)
      .field("marks", &PlayedMove::marks)
      .field("comment", &PlayedMove::comment)
      .field("elapsedMs", &PlayedMove::elapsed_ms)
      .field("clockMs", &PlayedMove::clock_ms);
  PlainObject<GameDescription>("GameDescription")
      .field("startFen", &GameDescription::start_fen)
      .field("fen", &GameDescription::fen)
      .field("tags", &GameDescription::tags)
      .field("moves", &GameDescription::moves)
      .field("comment", &GameDescription::comment)
      .field("result", &GameDescription::result)
      .field("legalMoves", &GameDescription::legal_moves);
  export_function<describe_text>("describeText(text)");
  export_function<describe_setup>("describeSetup(setup)");
  export_function<write_epd>("writeEpd(fen, operations)");
  export_function<write_pgn>("writePgn(game, tags)");
  export_function<rewrite_pgn>("rewritePgn(pgn, tags)");
  export_function<describe_game>("describeGame(game, tags)");
  export_function<describe_pgn>("describePgn(pgn, tags)");
}

}  // namespace chesslens
