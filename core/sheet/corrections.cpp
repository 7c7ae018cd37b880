#include "corrections.hpp"

#include <algorithm>

#include "core/chess/san.hpp"
#include "core/chess/typed_text.hpp"
#include "core/error.hpp"

namespace chesslens {

namespace {

struct SanParts {
  std::string essence;  // the piece or a pawn's file, the target, and any promotion
  std::string origin;   // the file, the rank or both that tell two pieces apart
};

SanParts parts_of(std::string_view san) {
  constexpr std::string_view files = "abcdefgh";
  constexpr std::string_view ranks = "12345678";
  std::string text(san);
  std::erase_if(text, [](char sign) { return sign == 'x' || sign == '+' || sign == '#' || sign == '='; });
  if (text == "O-O" || text == "O-O-O") return {text, ""};
  std::string_view rest = text;
  const auto take_last = [&](std::string_view signs) {
    const bool fits = !rest.empty() && consists_of(rest.substr(rest.size() - 1), signs);
    if (fits) rest.remove_suffix(1);
    return fits;
  };
  const bool is_pawn = !consists_of(rest.substr(0, 1), "NBRQK");
  if (is_pawn) take_last("NBRQ");
  const bool has_target = take_last(ranks) && take_last(files);
  const size_t target = rest.size();
  if (!is_pawn) take_last(ranks);
  take_last(files);
  if (!has_target || rest.size() != (is_pawn ? 0 : 1))
    throw Error(ErrorCode::invalid_argument, in_quotes(san) + " is no move in English SAN, such as Nf3 or exd8=Q.");
  return is_pawn ? SanParts{text, ""} : SanParts{text[0] + text.substr(target), text.substr(1, target - 1)};
}

}  // namespace

SettledMove settled_move(const Position& position, Move move) {
  return {to_san(position, move), square_name(move.from)};
}

std::optional<Move> move_in(const Position& position, const SettledMove& settled) {
  const SanParts parts = parts_of(settled.san);
  std::vector<Move> alike;
  for (const Move move : position.legal_moves()) {
    const bool may_fit = position.castles(move) || parts.essence.find(square_name(move.to)) != std::string::npos;
    if (!may_fit || parts_of(to_san(position, move)).essence != parts.essence) continue;
    const std::string from = square_name(move.from);
    if (from == settled.from) return move;
    if (from.find(parts.origin) != std::string::npos) alike.push_back(move);
  }
  return alike.size() == 1 ? std::optional(alike[0]) : std::nullopt;
}

void Corrections::settle(size_t ply, SettledMove move) {
  parts_of(move.san);
  moves_.insert_or_assign(ply, std::move(move));
  if (end_ == ply) end_.reset();
}

void Corrections::end_before(size_t ply) {
  moves_.erase(ply);
  end_ = ply;
}

std::optional<Move> Corrections::move_at(size_t ply, const Position& position) const {
  const auto settled = moves_.find(ply);
  return settled == moves_.end() ? std::nullopt : move_in(position, settled->second);
}

KeptGame Corrections::applied_to(KeptGame game, const Position& start) const {
  size_t ply = 0;
  for (Position position = start; end_ != ply; position = position.after(game[ply++].move)) {
    const std::optional<Move> settled = move_at(ply, position);
    if (settled && (ply == game.size() || game[ply].move != *settled)) {
      game.resize(ply);
      game.push_back({*settled});
    }
    if (ply == game.size()) break;
  }
  game.resize(ply);
  return game;
}

std::vector<size_t> Corrections::in_force(const KeptGame& game, const Position& start) const {
  std::vector<size_t> plies;
  Position position = start;
  for (size_t ply = 0; ply < game.size(); ++ply) {
    if (move_at(ply, position) == game[ply].move) plies.push_back(ply);
    position = position.after(game[ply].move);
  }
  return plies;
}

}  // namespace chesslens
