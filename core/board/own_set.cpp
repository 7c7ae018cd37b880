#include "own_set.hpp"

#include "core/error.hpp"
#include "lesson.hpp"

namespace chesslens {

namespace {

// Each lesson is seen as other photos would show it: with the grid a little off, in squares, and in a mirror.
struct View {
  double across;
  double down;
  bool in_mirror;
};
constexpr double slip = 0.07;
constexpr std::array<View, 6> views{{{0, 0, false},
                                     {0, 0, true},
                                     {slip, slip, false},
                                     {-slip, -slip, true},
                                     {slip, -slip, true},
                                     {-slip, slip, false}}};

// The prior of a weight, for features of unit length.
constexpr double weight_variance = 120;
// How much of what a piece teaches goes to the same piece of the other side.
constexpr double shared_between_sides = 0.5;
constexpr int steps = 80;
constexpr double momentum = 0.85;
constexpr double rate = 0.005;  // for one lesson
constexpr double negligible_error = 1e-3;
constexpr double least_probability = 1e-12;

struct Example {
  cv::Mat1f features;
  SquareOdds odds;
  size_t piece;
};

bool was_looked_at(const SquareScores& scores, int square) {
  return !scores.unseen[square] && cv::countNonZero(scores.features.row(square)) > 0;
}

cv::Mat1f direction(const cv::Mat1f& features, const SetWeights& set) {
  cv::Mat1f unit;
  cv::normalize(features - set.row(0), unit);
  return unit;
}

SquareOdds corrected(SquareOdds odds, const cv::Mat1f& unit, const SetWeights& set) {
  for (int piece = 0; piece < piece_count; ++piece)
    odds[piece] = std::log(odds[piece] + least_probability) + set.row(1 + piece).dot(unit);
  softmax(odds);
  return odds;
}

// The way in which the examples pull the weights.
SetWeights pull_of(const std::vector<Example>& examples, const SetWeights& set) {
  SetWeights pull = SetWeights::zeros(set.size());
  for (const Example& example : examples) {
    SquareOdds errors = corrected(example.odds, example.features, set);
    errors[example.piece] -= 1;
    for (int piece = 0; piece < piece_count; ++piece) {
      const double error = errors[piece] + (piece == 0 ? 0 : shared_between_sides * errors[other_colour(piece)]);
      cv::Mat1f row = pull.row(1 + piece);
      if (std::abs(error) > negligible_error) cv::scaleAdd(example.features, -error, row, row);
    }
  }
  return pull;
}

}  // namespace

Task<SetWeights> fit_set(std::span<const Lesson> lessons, Network& classifier) {
  std::vector<Example> examples;
  for (const Lesson& lesson : lessons) {
    const Photo photo(lesson.pixels);
    for (const auto& [across, down, in_mirror] : views) {
      const Camera slipped{lesson.camera.plane * scale_and_shift<BoardSpace, BoardSpace>(1, across, down),
                           lesson.camera.eye};
      const SquareScores scores =
          co_await classify_squares(photo, slipped, classifier, {.needs_features = true, .in_mirror = in_mirror});
      for (int square = 0; square < 64; ++square) {
        if (!was_looked_at(scores, square)) continue;
        examples.push_back(
            {scores.features.row(square), scores.odds[square], piece_letters.find(lesson.placement[square])});
      }
    }
  }
  if (examples.empty()) throw Error(ErrorCode::invalid_argument, "No square of the board is in the set's pictures.");

  SetWeights set = SetWeights::zeros(set_weight_rows, examples[0].features.cols);
  for (const Example& example : examples) set.row(0) += example.features / static_cast<double>(examples.size());
  for (Example& example : examples) example.features = direction(example.features, set);

  // Logistic regression with a Gaussian prior, by gradient descent with Nesterov's momentum.
  const cv::Range learnt(1, set_weight_rows);
  const double step_size = rate / static_cast<double>(lessons.size());
  cv::Mat1f speed = cv::Mat1f::zeros(piece_count, set.cols);
  for (int step = 0; step < steps; ++step) {
    const SetWeights ahead = set.clone();
    ahead.rowRange(learnt) += momentum * speed;
    const cv::Mat1f force = pull_of(examples, ahead).rowRange(learnt) * (weight_variance / views.size());
    speed = momentum * speed + step_size * (force - ahead.rowRange(learnt));
    set.rowRange(learnt) += speed;
  }
  co_return set;
}

BoardOdds adapted(const SquareScores& scores, const SetWeights& set) {
  if (set.size() != cv::Size(scores.features.cols, set_weight_rows) || !cv::checkRange(set))
    throw Error(ErrorCode::invalid_argument, "The set's profile is damaged. Pass it back just as it was given.");
  BoardOdds odds = scores.odds;
  for (int square = 0; square < 64; ++square) {
    if (was_looked_at(scores, square))
      odds[square] = corrected(odds[square], direction(scores.features.row(square), set), set);
  }
  return odds;
}

}  // namespace chesslens
