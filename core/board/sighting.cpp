#include "sighting.hpp"

#include "covered.hpp"
#include "diagram.hpp"
#include "negative.hpp"
#include "sides.hpp"

namespace chesslens {

namespace {
// Below this, the colour of the corner and the outlines of the pieces disagree about a negative.
constexpr double clear_log_odds = 2;
}  // namespace

Task<Sighting> see_set(const Photo& photo, Camera camera, Network& classifier, const SetWeights& set) {
  SquareScores scores = co_await classify_squares(photo, camera, classifier);
  if (!set.empty()) scores.odds = adapted(scores, set);
  scores.sides_guessed = set.empty() && sides_are_open(photo, camera, scores.odds);
  scores.covered = squares_under_cover(photo, camera, scores);
  co_return Sighting{camera.plane, std::move(scores),
                     photo_hints(first_square_lightness(photo, camera.plane), camera.eye), camera.eye};
}

Task<Sighting> see_diagram(const Photo& photo, BoardToPhoto plane, Network& classifier) {
  DiagramScores drawn = co_await classify_diagram(photo, plane, classifier);
  const double log_odds = negative_log_odds(photo, plane_from_corner(plane, drawn.top_left));
  const bool is_negative = log_odds > 0;
  if (is_negative) {
    const Photo positive = photo.negative();
    drawn = co_await classify_diagram(positive, plane, classifier);
  }
  drawn.scores.sides_guessed = std::abs(log_odds) < clear_log_odds;
  co_return Sighting{.plane = plane,
                     .scores = std::move(drawn.scores),
                     .hints = diagram_hints(drawn.top_left, drawn.printed),
                     .upright = plane_from_corner(plane, drawn.top_left),
                     .is_printed = drawn.printed > 0.5,
                     .is_negative = is_negative,
                     .sides_log_odds = std::abs(log_odds)};
}

double expected_mistakes(const Sighting& seen) {
  double total = 0;
  for (const SquareOdds& odds : seen.scores.odds) total += 1 - std::ranges::max(odds);
  return total;
}

}  // namespace chesslens
