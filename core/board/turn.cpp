#include "turn.hpp"

#include <algorithm>
#include <utility>

#include "core/chess/last_move.hpp"
#include "core/chess/setup.hpp"

namespace chesslens {

namespace {

// A piece that is picked up is highlighted too, and may seem to have come from the same square.
constexpr double least_lead_over_other_side = 1.3;
// Grain and moiré now and then take two squares a little past 1.
constexpr double least_strength = 1.3;

// The move that the most clearly highlighted pair of squares shows.
std::optional<LastMove> highlighted_move(const Placement& placement, const std::array<double, 64>& highlights) {
  std::optional<LastMove> best;
  std::array<double, 2> strongest{};  // by the side that moved
  for (int one = 0; one < 64; ++one) {
    for (int other = 0; other < one; ++other) {
      const double strength = std::min(highlights[one], highlights[other]);
      if (strength < least_strength) continue;
      const std::optional<LastMove> move = last_move_between(placement, one, other);
      if (!move) continue;
      if (strength > std::ranges::max(strongest)) best = move;
      double& of_side = strongest.at(static_cast<size_t>(move->mover));
      of_side = std::max(of_side, strength);
    }
  }
  const auto [weaker, stronger] = std::ranges::minmax(strongest);
  return stronger > least_lead_over_other_side * weaker ? best : std::nullopt;
}

std::pair<Colour, TurnSource> side_to_move(Placement placement, const TurnClues& clues,
                                           const std::optional<LastMove>& last) {
  const Position pieces(placement, Colour::white);
  const Colour unless_shown = pieces.in_check(Colour::black) ? Colour::black : Colour::white;
  if (clues.given) return {*clues.given, TurnSource::given};
  const bool is_check = pieces.in_check(Colour::white) != pieces.in_check(Colour::black);
  for (const int square : clues.doubtful) placement[square] = no_piece;
  if (is_check && Position(placement, Colour::white).in_check(unless_shown)) return {unless_shown, TurnSource::check};
  if (clues.caption) return {*clues.caption, TurnSource::caption};
  if (last) return {opponent(last->mover), TurnSource::highlight};
  if (clues.mark) return {*clues.mark, TurnSource::mark};
  return {unless_shown, TurnSource::assumed};
}

}  // namespace

Turn whose_turn(const Placement& placement, const TurnClues& clues) {
  std::array<double, 64> highlights = clues.highlights;
  const auto is_highlighted = [&](int square) {
    return placement[square] != no_piece && highlights[square] >= least_strength;
  };
  // The piece that moved may be the other side's.
  if (std::ranges::any_of(clues.doubtful, is_highlighted)) highlights = {};
  const std::optional<LastMove> last = highlighted_move(placement, highlights);
  const auto [side, source] = side_to_move(placement, clues, last);
  Setup setup{.placement = placement, .turn = side, .variant = Variant::standard};
  if (last && last->passed) setup.en_passant = square_name(*last->passed);
  return {position_of(setup), source};
}

}  // namespace chesslens
