#include "sighting.hpp"

#include "covered.hpp"
#include "diagram.hpp"
#include "negative.hpp"
#include "sides.hpp"
#include "visibility.hpp"
#include "whole_set.hpp"

namespace chesslens {

namespace {

// Below this, the colour of the corner and the outlines of the pieces disagree about a negative.
constexpr double clear_log_odds = 2;
// Of two bright colours, players mostly take the lighter for White.
constexpr double lighter_is_white_log_odds = 1;
constexpr double most_mistakes_of_plain_diagram = 4;

Task<Sighting> see_set(const Photo& photo, Camera camera, Network& classifier, const SetWeights& set,
                       std::bitset<64> wanted) {
  SquareScores scores =
      co_await classify_squares(photo, camera, classifier, {.wanted = wanted, .needs_features = !set.empty()});
  scores.odds = set.empty() ? named_together(scores, camera.eye) : adapted(scores, set);
  scores.sides_guessed = set.empty() && sides_are_open(photo, camera, scores.odds);
  scores.covered = squares_under_cover(photo, camera, scores);
  if (wanted.all()) scores.odds = without_phantoms(scores, camera);
  const double lightness = first_square_lightness(photo, camera.plane);
  co_return Sighting{.plane = camera.plane,
                     .scores = std::move(scores),
                     .hints = photo_hints(lightness, camera.eye),
                     .lightness = lightness,
                     .eye = camera.eye,
                     .sides_log_odds = lighter_is_white_log_odds};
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

// Each square takes what was seen on its `source`.
Sighting rearranged(const Sighting& seen, const std::function<int(int)>& source) {
  Sighting moved = seen;
  moved.scores.features.release();
  for (int square = 0; square < 64; ++square) {
    const int from = source(square);
    moved.scores.odds[square] = seen.scores.odds[from];
    moved.scores.boxes[square] = seen.scores.boxes[from];
    moved.scores.heights[square] = seen.scores.heights[from];
    moved.scores.unseen[square] = seen.scores.unseen[from];
    moved.scores.covered[square] = seen.scores.covered[from];
    moved.disputed[square] = seen.disputed[from];
  }
  return moved;
}

}  // namespace

// A real set from straight above can pass for a diagram, until its pieces make no sense as figures.
Task<Sighting> see(const Photo& photo, const LocatedBoard& board, BoardNetworks networks, const BoardOptions& options,
                   std::bitset<64> wanted) {
  std::optional<Sighting> seen;
  if (board.looks_flat && wanted.all()) seen = co_await see_diagram(photo, board.plane, networks.diagram);
  if (!seen || expected_mistakes(*seen) >= most_mistakes_of_plain_diagram) {
    const Camera camera = recover_camera(board.plane, photo.size(), board.leans);
    options.stage_ended("camera");
    Sighting real = co_await see_set(photo, camera, networks.squares, options.set, wanted);
    if (!seen || expected_mistakes(real) < expected_mistakes(*seen)) seen = std::move(real);
  }
  seen->is_grid_sure = board.sure;
  // A photo that is hard to read all over is overconfident where it is sure, too.
  seen->detail = 1 / (1 + expected_mistakes(*seen));
  options.stage_ended("classify");
  co_return std::move(*seen);
}

Sighting from_corner(const Sighting& seen, int corner) {
  Sighting turned = rearranged(seen, [&](int square) { return square_from_corner(square, corner); });
  const Camera camera = Camera{seen.plane, seen.eye}.from_corner(corner);
  turned.plane = camera.plane;
  turned.eye = camera.eye;
  if (corner % 2 == 1) turned.lightness = -seen.lightness;
  std::ranges::rotate(turned.hints.view, turned.hints.view.begin() + corner);
  return turned;
}

Sighting in_mirror(const Sighting& seen) {
  Sighting mirrored = rearranged(seen, [](int square) { return square ^ 7; });
  mirrored.is_mirrored = !seen.is_mirrored;
  mirrored.plane = seen.plane * files_reversed;
  mirrored.eye[0] = 8 - seen.eye[0];
  mirrored.lightness = -seen.lightness;
  mirrored.hints = photo_hints(mirrored.lightness, mirrored.eye);
  return mirrored;
}

}  // namespace chesslens
