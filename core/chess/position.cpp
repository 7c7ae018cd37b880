#include "position.hpp"

#include <algorithm>
#include <cstdlib>

namespace chesslens {

namespace {

constexpr Squares back_ranks = 0xFF000000000000FF;

int forwards(Colour colour) { return colour == Colour::white ? -8 : 8; }

// Along a rank, with both ends.
Squares span(int one, int other) { return (bit(std::max(one, other)) << 1) - bit(std::min(one, other)); }

}  // namespace

Position::Position(const Placement& placement, Colour to_move) : turn(to_move) {
  for (int square = 0; square < 64; ++square) {
    const int index = static_cast<int>(piece_letters.find(placement[square])) - 1;
    if (index >= 0) toggle(static_cast<Colour>(index / 6), static_cast<Kind>(index % 6), bit(square));
  }
  for (const auto& [colour, home] :
       {std::pair{Colour::white, square_named("e1")}, {Colour::black, square_named("e8")}}) {
    if (pieces(colour, king) & bit(home)) castling_rooks |= pieces(colour, rook) & (bit(home + 3) | bit(home - 4));
  }
}

void Position::toggle(Colour colour, Kind kind, Squares squares) {
  kinds_[kind] ^= squares;
  sides_[static_cast<int>(colour)] ^= squares;
}

Placement Position::placement() const {
  Placement letters{};
  for (int square = 0; square < 64; ++square) {
    const Kind kind = kind_on(square);
    letters[square] = kind == no_kind ? no_piece : piece_letters[1 + kind + (sides_[1] & bit(square) ? 6 : 0)];
  }
  return letters;
}

Kind Position::kind_on(int square) const {
  if (!(occupied() & bit(square))) return no_kind;
  int kind = pawn;
  while (!(kinds_[kind] & bit(square))) ++kind;
  return static_cast<Kind>(kind);
}

Squares Position::attacks_from(int square) const {
  const Kind kind = kind_on(square);
  if (kind == pawn) return attacks::pawn[sides_[1] & bit(square) ? 1 : 0][square];
  if (kind == knight) return attacks::knight[square];
  if (kind == king) return attacks::king[square];
  return (kind == rook ? 0 : attacks::bishop(square, occupied())) |
         (kind == bishop ? 0 : attacks::rook(square, occupied()));
}

Squares Position::attackers(int square, Colour by) const {
  return pieces(by) & ((attacks::pawn[static_cast<int>(opponent(by))][square] & kinds_[pawn]) |
                       (attacks::knight[square] & kinds_[knight]) | (attacks::king[square] & kinds_[king]) |
                       (attacks::bishop(square, occupied()) & (kinds_[bishop] | kinds_[queen])) |
                       (attacks::rook(square, occupied()) & (kinds_[rook] | kinds_[queen])));
}

bool Position::in_check(Colour colour) const {
  const Squares own = pieces(colour, king);
  return own && attackers(std::countr_zero(own), opponent(colour));
}

Squares Position::pawn_targets(int from) const {
  const int step = forwards(turn);
  Squares steps = bit(from + step) & ~occupied();
  if (steps && from / 8 == (turn == Colour::white ? 6 : 1)) steps |= bit(from + 2 * step) & ~occupied();
  return steps | (attacks_from(from) & (pieces(opponent(turn)) | en_passant));
}

Squares Position::castling_targets(int from) const {
  Squares targets = 0;
  for (Squares rooks = castling_rooks & pieces(turn); rooks;) {
    const int partner = pop_square(rooks);
    const Move move{static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(partner)};
    Squares path = span(from, castled_king(move));
    bool allowed = !((path | span(partner, castled_rook(move))) & occupied() & ~(bit(from) | bit(partner)));
    while (allowed && path) allowed = !attackers(pop_square(path), opponent(turn));
    const bool is_standard = from % 8 == 4 && (partner % 8 == 0 || partner % 8 == 7);
    if (allowed) targets |= bit(is_standard ? castled_king(move) : partner);
  }
  return targets;
}

std::vector<Move> Position::legal_moves() const {
  const int own_king = std::countr_zero(pieces(turn, king));
  // Out of check, only the king and the pieces that it can see may uncover one, short of taking en passant.
  const Squares risky = in_check(turn) || en_passant ? ~Squares{0}
                                                     : bit(own_king) | attacks::bishop(own_king, occupied()) |
                                                           attacks::rook(own_king, occupied());
  std::vector<Move> moves;
  moves.reserve(48);
  for (Squares movers = pieces(turn); movers;) {
    const int from = pop_square(movers);
    const bool is_pawn = kinds_[pawn] & bit(from);
    Squares targets = is_pawn ? pawn_targets(from) : attacks_from(from) & ~pieces(turn);
    if (from == own_king) targets |= castling_targets(from);
    while (targets) {
      const Move move{static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(pop_square(targets))};
      if (risky & bit(from) && after(move).in_check(turn)) continue;
      if (is_pawn && back_ranks & bit(move.to)) {
        for (const Kind kind : {queen, rook, bishop, knight}) moves.push_back({move.from, move.to, kind});
      } else {
        moves.push_back(move);
      }
    }
  }
  return moves;
}

bool Position::castles(Move move) const {
  return kinds_[king] & bit(move.from) && (std::abs(move.to - move.from) == 2 || pieces(turn) & bit(move.to));
}

int Position::castling_rook(Move move) const {
  if (pieces(turn) & bit(move.to)) return move.to;
  return move.to > move.from ? move.from + 3 : move.from - 4;
}

Kind Position::victim(Move move) const {
  if (pieces(turn) & bit(move.to)) return no_kind;
  return en_passant & bit(move.to) && kinds_[pawn] & bit(move.from) ? pawn : kind_on(move.to);
}

Position Position::after(Move move) const {
  Position next = *this;
  const Kind kind = kind_on(move.from);
  const Kind taken = victim(move);
  if (taken != no_kind)
    next.toggle(opponent(turn), taken, bit(occupied() & bit(move.to) ? move.to : move.to - forwards(turn)));
  if (castles(move)) {
    next.toggle(turn, king, bit(move.from) ^ bit(castled_king(move)));
    next.toggle(turn, rook, bit(castling_rook(move)) ^ bit(castled_rook(move)));
  } else {
    next.toggle(turn, kind, bit(move.from));
    next.toggle(turn, move.promotion == no_kind ? kind : move.promotion, bit(move.to));
  }

  next.castling_rooks &= ~(bit(move.from) | bit(move.to) | (kind == king ? pieces(turn) : 0));
  const int passed = (move.from + move.to) / 2;
  const bool leaps = kind == pawn && std::abs(move.to - move.from) == 16;
  next.en_passant =
      leaps && attacks::pawn[static_cast<int>(turn)][passed] & pieces(opponent(turn), pawn) ? bit(passed) : 0;
  next.quiet_plies = kind == pawn || taken != no_kind ? 0 : quiet_plies + 1;
  next.move_number += turn == Colour::black ? 1 : 0;
  next.turn = opponent(turn);
  return next;
}

std::uint64_t Position::hash() const {
  std::uint64_t mixed = static_cast<int>(turn);
  const auto mix = [&](Squares squares) {
    mixed = (mixed ^ squares) * 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93;
    mixed ^= mixed >> 32;
  };
  for (const Squares squares : kinds_) mix(squares);
  mix(sides_[0]);
  mix(castling_rooks | en_passant);
  return mixed;
}

}  // namespace chesslens
