#include "interpret.hpp"

#include "decode.hpp"
#include "highlight.hpp"
#include "mirror.hpp"
#include "notes.hpp"
#include "sides.hpp"

namespace chesslens {

namespace {

// Above this, a look at the coordinates is not worth its time.
constexpr double settled_orientation = 0.999;
// Players agree which of two colours is White, and a photo never settles that.
constexpr double least_chance_of_other_sides = 0.1;
constexpr double settled_negative_log_odds = 10;
// Few books show the last move, and their hatching is uneven.
constexpr double highlight_unit_in_print = 1.6;

bool fixes_orientation(const BoardOptions& options) { return options.corners && options.corners->named; }

}  // namespace

Edges edges_of(const Photo& picture, const Sighting& seen) {
  return {seen.is_negative ? picture.negative() : picture, seen.plane};
}

Task<BoardReading> interpret(const Photo& picture, Sighting seen, std::span<Edges> edges,
                             std::vector<BoardToPhoto> boards, BoardNetworks networks, const BoardOptions& options) {
  // With the sides swapped too, a mirror image is much the same position.
  if (!seen.scores.is_diagram && !seen.scores.sides_guessed && !fixes_orientation(options))
    seen = co_await weigh_mirror(std::move(seen), edges, networks.coordinates);

  SquareScores& scores = seen.scores;
  const auto upright = [&](const BoardOdds& odds) {
    return fixes_orientation(options) ? Orientation{} : orient(odds, seen.hints);
  };
  if (scores.sides_guessed || upright(scores.odds).probability < settled_orientation)
    seen.hints.coordinates = above_noise(co_await fit_of_coordinates(edges, seen.is_mirrored, networks.coordinates));
  double other_way_round = 0;
  if (scores.sides_guessed) {
    const auto like_a_game = [&](const BoardOdds& odds) {
      const Orientation turned = upright(odds);
      return game_or_composition_log_likelihood(turned.apply(odds)) + turned.log_likelihood;
    };
    const double lead = seen.sides_log_odds + like_a_game(scores.odds) - like_a_game(with_sides_swapped(scores.odds));
    if (lead < 0) scores.odds = with_sides_swapped(scores.odds);
    if (lead < 0 && scores.is_diagram) seen.is_negative = !seen.is_negative;
    scores.sides_guessed = !scores.is_diagram || std::abs(lead) < settled_negative_log_odds;
    if (scores.sides_guessed) other_way_round = std::max(sigmoid(-std::abs(lead)), least_chance_of_other_sides);
  }
  const Orientation orientation = upright(scores.odds);
  options.stage_ended("orient");

  const auto weigh = scores.is_diagram ? weigh_diagram : weigh_position;
  const BoardOdds position = with_sides_swapped(weigh(orientation.apply(scores.odds)), other_way_round);
  TurnClues clues{options.turn};
  std::optional<std::string> label;
  if (scores.is_diagram) {
    const Notes notes = co_await read_notes(picture, seen, std::move(boards), networks, options.text);
    clues.mark = notes.mark;
    clues.caption = notes.caption.turn;
    label = notes.caption.label;
    const BoardToPhoto from_a8 = plane_from_corner(seen.plane, orientation.a8_corner);
    clues.highlights =
        highlight_strengths(seen.is_negative ? picture.negative() : picture, from_a8, likeliest(position));
    if (seen.is_printed) {
      for (double& strength : clues.highlights) strength /= highlight_unit_in_print;
    }
  }
  options.stage_ended("decode");
  BoardReading reading = describe(position, seen, orientation, clues);
  reading.label = std::move(label);
  co_return reading;
}

}  // namespace chesslens
