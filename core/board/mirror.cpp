#include "mirror.hpp"

#include "decode.hpp"

namespace chesslens {

namespace {

// About one photo in fifty.
constexpr double mirror_log_odds = -4;
// The squares of a position are not independent, so their affinities count for less than their face value.
constexpr double wing_weight = 0.6;
// A game that began with king and queen swapped looks just like a mirror image.
constexpr double most_wing_log_likelihood = 5;
// Ornament can pass for some of the signs, and the digits of an edge read much alike in a mirror.
constexpr double coordinates_weight = 0.7;
constexpr double most_coordinates_log_likelihood = 10;
// Below this, the wings speak clearly against a mirror whatever the colours say, and coordinates are not worth their
// time.
constexpr double settled_log_odds = -5.5;

double lead_by_position(const Sighting& mirrored, const Sighting& plain) {
  const Orientation one = orient(mirrored.scores.odds, mirrored.hints);
  const Orientation other = orient(plain.scores.odds, plain.hints);
  const double wings = game_or_composition_log_likelihood(one.apply(mirrored.scores.odds)) -
                       game_or_composition_log_likelihood(other.apply(plain.scores.odds));
  return one.log_likelihood - other.log_likelihood +
         std::clamp(wing_weight * wings, -most_wing_log_likelihood, most_wing_log_likelihood);
}

}  // namespace

Task<Sighting> weigh_mirror(Sighting seen, std::span<Edges> edges, Network& coordinates) {
  Sighting mirrored = in_mirror(seen);
  double lead = mirror_log_odds + lead_by_position(mirrored, seen);
  if (lead > settled_log_odds) {
    const CornerLogLikelihoods backwards = co_await fit_of_coordinates(edges, true, coordinates);
    const CornerLogLikelihoods forwards = co_await fit_of_coordinates(edges, false, coordinates);
    lead += std::clamp(coordinates_weight * (std::ranges::max(backwards) - std::ranges::max(forwards)),
                       -most_coordinates_log_likelihood, most_coordinates_log_likelihood);
  }
  Sighting& likelier = lead > 0 ? mirrored : seen;
  likelier.hints.other_way_in_mirror = sigmoid(-std::abs(lead));
  co_return std::move(likelier);
}

}  // namespace chesslens
