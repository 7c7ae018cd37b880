#include "reading.hpp"

#include <functional>
#include <iterator>

#include "core/chess/fen.hpp"
#include "core/chess/legality.hpp"

namespace chesslens {

namespace {

constexpr size_t least_candidates = 3;
constexpr double least_candidate_probability = 0.01;
// These thresholds are chosen on sets that training never sees: npm run evaluate -- unseen.
constexpr double doubtful_below = 0.93;
// The chance that all 64 squares are right, if each is as likely to be right as it says.
constexpr double least_reliable_probability = 0.8;
// A board that falls short of that shows a strange set or a poor view, and its surer squares are suspect too.
constexpr double doubtful_on_unsure_board_below = 0.98;
// An answer that owes more to what games are like than to the photo has to be surer.
constexpr double overruled_below = 0.5;
constexpr double overruled_doubtful_below = 0.99;
constexpr double turn_doubtful_up_to = 0.9;
constexpr double sure_orientation = 0.95;
constexpr double chance_of_anything_under_cover = 0.35;

SquareOdds in_doubt(SquareOdds odds) {
  for (double& probability : odds)
    probability = std::lerp(probability, 1.0 / piece_count, chance_of_anything_under_cover);
  return odds;
}

std::vector<Candidate> ranked(const SquareOdds& odds) {
  std::vector<Candidate> candidates;
  candidates.reserve(piece_count);
  for (int piece = 0; piece < piece_count; ++piece) candidates.push_back({piece_letters[piece], odds[piece]});
  std::ranges::stable_sort(candidates, std::greater(), &Candidate::probability);
  while (candidates.size() > least_candidates && candidates.back().probability < least_candidate_probability) {
    candidates.pop_back();
  }
  return candidates;
}

}  // namespace

BoardReading describe(const BoardOdds& position, const Sighting& seen, const Orientation& orientation,
                      TurnClues clues) {
  const SquareScores& scores = seen.scores;
  BoardReading reading;
  reading.is_diagram = scores.is_diagram;
  const Placement placement = likeliest(position);
  double all_right = 1;
  for (const SquareOdds& odds : position) all_right *= std::ranges::max(odds);
  const double least_probability =
      all_right < least_reliable_probability ? doubtful_on_unsure_board_below : doubtful_below;
  for (int square = 0; square < 64; ++square) {
    const int on_grid = orientation.grid_square(square);
    reading.squares[square] = {ranked(scores.covered[on_grid] ? in_doubt(position[square]) : position[square]),
                               scores.boxes[on_grid]};
    const Candidate& best = reading.squares[square].candidates[0];
    const bool is_overruled = scores.odds[on_grid][piece_letters.find(best.piece)] < overruled_below;
    if (best.probability < (is_overruled ? overruled_doubtful_below : least_probability) || scores.unseen[on_grid] ||
        seen.disputed[on_grid])
      reading.doubtful.push_back(square);
  }
  std::ranges::stable_sort(reading.doubtful, {},
                           [&](int square) { return reading.squares[square].candidates[0].probability; });
  for (int corner = 0; corner < 4; ++corner) {
    reading.corners[corner] = seen.plane(board_corners[(corner + orientation.a8_corner) % 4]);
  }

  std::ranges::copy_if(reading.doubtful, std::back_inserter(clues.doubtful), [&](int square) {
    return scores.is_diagram && reading.squares[square].candidates[0].probability <= turn_doubtful_up_to;
  });
  const Turn turn = whose_turn(placement, clues);
  reading.fen = to_fen(turn.position);
  reading.turn_from = turn.source;
  if (!seen.is_grid_sure) reading.warnings.push_back(BoardWarning::grid_uncertain);
  if (scores.unseen.any()) reading.warnings.push_back(BoardWarning::board_cropped);
  if (orientation.probability < sure_orientation) reading.warnings.push_back(BoardWarning::orientation_guessed);
  if (scores.sides_guessed) reading.warnings.push_back(BoardWarning::sides_guessed);
  if (!is_legal(placement, turn.position.turn)) reading.warnings.push_back(BoardWarning::illegal_position);
  if (seen.is_mirrored) reading.warnings.push_back(BoardWarning::mirrored);
  if (seen.is_negative) reading.warnings.push_back(BoardWarning::inverted);
  if (scores.covered.any()) reading.warnings.push_back(BoardWarning::covered);
  if (seen.disputed.any()) reading.warnings.push_back(BoardWarning::views_differ);
  reading.reliable = reading.warnings.empty() && reading.doubtful.empty() && all_right >= least_reliable_probability;
  return reading;
}

}  // namespace chesslens
