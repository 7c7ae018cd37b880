#include "mirror.hpp"

#include "coordinates.hpp"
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

Sighting in_mirror(const Photo& photo, const Sighting& seen) {
  Sighting mirrored = seen;
  mirrored.is_mirrored = true;
  mirrored.plane = seen.plane * Homography<BoardSpace, BoardSpace>{{-1, 0, 8, 0, 1, 0, 0, 0, 1}};
  for (int square = 0; square < 64; ++square) {
    const int across = square ^ 7;
    mirrored.scores.odds[square] = seen.scores.odds[across];
    mirrored.scores.boxes[square] = seen.scores.boxes[across];
    mirrored.scores.unseen[square] = seen.scores.unseen[across];
    mirrored.scores.covered[square] = seen.scores.covered[across];
  }
  mirrored.eye[0] = 8 - seen.eye[0];
  mirrored.hints = photo_hints(first_square_lightness(photo, mirrored.plane), mirrored.eye);
  return mirrored;
}

double lead_by_position(const Sighting& mirrored, const Sighting& plain) {
  const Orientation one = orient(mirrored.scores.odds, mirrored.hints);
  const Orientation other = orient(plain.scores.odds, plain.hints);
  // In a composed position, either wing is as likely.
  const auto like_a_game = [](const BoardOdds& odds) { return std::log1p(std::exp(game_log_likelihood(odds))); };
  const double wings = like_a_game(one.apply(mirrored.scores.odds)) - like_a_game(other.apply(plain.scores.odds));
  return one.log_likelihood - other.log_likelihood +
         std::clamp(wing_weight * wings, -most_wing_log_likelihood, most_wing_log_likelihood);
}

}  // namespace

Task<Sighting> weigh_mirror(const Photo& photo, Sighting seen, Network& coordinates) {
  Sighting mirrored = in_mirror(photo, seen);
  double lead = mirror_log_odds + lead_by_position(mirrored, seen);
  if (lead > -most_coordinates_log_likelihood) {
    const CornerLogLikelihoods backwards = co_await fit_of_coordinates(photo, mirrored.plane, coordinates);
    const CornerLogLikelihoods forwards = co_await fit_of_coordinates(photo, seen.plane, coordinates);
    lead += std::clamp(coordinates_weight * (std::ranges::max(backwards) - std::ranges::max(forwards)),
                       -most_coordinates_log_likelihood, most_coordinates_log_likelihood);
  }
  Sighting& likelier = lead > 0 ? mirrored : seen;
  likelier.hints.other_way_in_mirror = sigmoid(-std::abs(lead));
  co_return std::move(likelier);
}

}  // namespace chesslens
