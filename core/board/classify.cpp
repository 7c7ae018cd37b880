#include "classify.hpp"

#include <ranges>
#include <utility>

namespace chesslens {

namespace {

// For a square that the photo does not show.
constexpr double unseen_empty_probability = 0.7;
constexpr double second_look_below = 0.98;
constexpr int most_second_looks = 8;
constexpr double weight_of_second_look = 0.5;
constexpr double least_probability = 1e-12;
// Of a box's shorter side. With it, boxes overlap most with those that people drew for the training photos.
constexpr double box_margin_share = 0.04;
constexpr int token_width = 131;

// As in models/train/squares_network.py.
enum class Look : std::uint8_t { quick, full, again, head };

struct Batch {
  std::vector<int> squares;
  std::vector<float> looks;
  std::vector<Window> windows;

  void add(int square, Look look, const Window& window) {
    squares.push_back(square);
    looks.push_back(static_cast<float>(look));
    windows.push_back(window);
  }
};

// A row for each crop.
struct Answers {
  cv::Mat1f logits, outlines, features, tokens;
  std::vector<ViewToPhoto> views;

  [[nodiscard]] Outline outline(int row) const {
    Outline one{};
    std::copy_n(outlines[row], one.size(), one.begin());
    return one;
  }
};

// The crops compare themselves with each other, and with the `earlier` tokens.
Task<Answers> run(const Photo& photo, const Camera& camera, Network& classifier, const Batch& batch,
                  cv::Mat1f earlier) {
  Crops crops = cut_crops(photo, camera, batch.squares, batch.windows);
  const int count = static_cast<int>(batch.squares.size());
  std::vector<Tensor> inputs;
  inputs.push_back(std::move(crops.pixels));
  inputs.push_back(std::move(crops.rays));
  inputs.push_back({{count}, batch.looks});
  inputs.push_back({{earlier.rows, token_width}, {}});
  if (!earlier.empty()) inputs.back().values.assign(earlier.begin(), earlier.end());
  const std::vector<Tensor> outputs = co_await classifier.run(std::move(inputs));
  const auto rows = [&](size_t output) { return cv::Mat(outputs.at(output).values, true).reshape(1, count); };
  Answers answers{rows(0), rows(1), rows(2), rows(3), std::move(crops.views)};
  CV_Assert(answers.logits.cols == piece_count && answers.outlines.cols == outline_directions);
  co_return answers;
}

SquareOdds odds_of_unseen() {
  SquareOdds odds{};
  odds.fill((1 - unseen_empty_probability) / (piece_count - 1));
  odds[0] = unseen_empty_probability;
  return odds;
}

SquareOdds odds_from(const float* logits) {
  SquareOdds odds{};
  std::copy_n(logits, piece_count, odds.begin());
  softmax(odds);
  return odds;
}

Box with_margin(const Box& box) {
  const double margin = box_margin_share * std::min(box.right - box.left, box.bottom - box.top);
  return {box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

// Rather than of whether there is a piece at all, which its foot shows better than its head.
bool is_doubt_of_kind(const SquareOdds& odds) { return 2 * odds[0] < 1 - std::ranges::max(odds); }

}  // namespace

Box clipped(const Box& box, cv::Size size) {
  const auto within = [](double value, int limit) { return std::clamp(value, 0.0, static_cast<double>(limit)); };
  return {within(box.left, size.width), within(box.top, size.height), within(box.right, size.width),
          within(box.bottom, size.height)};
}

SquareScores scores_from(const Tensor& logits, const Photo& photo, const BoardToPhoto& plane) {
  CV_Assert(logits.values.size() == size_t{64} * piece_count);
  SquareScores scores;
  for (int square = 0; square < 64; ++square) {
    scores.unseen[square] = !photo.contains(plane(square_centre(square)));
    scores.odds[square] =
        scores.unseen[square] ? odds_of_unseen() : odds_from(&logits.values[static_cast<size_t>(square) * piece_count]);
  }
  return scores;
}

Task<SquareScores> classify_squares(const Photo& photo, const Camera& camera, Network& classifier,
                                    ClassifyOptions options) {
  SquareScores scores;
  const Window window = options.in_mirror ? mirror_window() : whole_window();
  Batch first;
  for (int square = 0; square < 64; ++square) {
    scores.unseen[square] = !options.wanted[square] || !photo.contains(camera.plane(square_centre(square)));
    scores.odds[square] = odds_of_unseen();
    if (!scores.unseen[square]) first.add(square, options.needs_features ? Look::full : Look::quick, window);
  }
  if (first.squares.empty()) co_return scores;
  const Answers answers = co_await run(photo, camera, classifier, first, cv::Mat1f(0, token_width));

  scores.features = cv::Mat1f::zeros(64, answers.features.cols);
  cv::Mat1f tokens(0, token_width);
  std::vector<int> doubtful;  // rows of the answers
  for (int row = 0; std::cmp_less(row, first.squares.size()); ++row) {
    const int square = first.squares[row];
    scores.odds[square] = odds_from(answers.logits[row]);
    scores.boxes[square] = clipped(with_margin(box_around(answers.outline(row), answers.views[row])), photo.size());
    answers.features.row(row).copyTo(scores.features.row(square));
    if (cv::countNonZero(answers.tokens.row(row)) == 0) continue;
    tokens.push_back(answers.tokens.row(row));
    scores.heights[square] = height_of(answers.outline(row), camera, square);
    if (std::ranges::max(scores.odds[square]) < second_look_below) doubtful.push_back(row);
  }

  std::ranges::sort(doubtful, {}, [&](int row) { return std::ranges::max(scores.odds[first.squares[row]]); });
  // Otherwise only the gate has seen it, and took it for a pawn.
  const auto is_studied = [&](int square) { return cv::countNonZero(scores.features.row(square)) > 0; };
  Batch second;
  for (const int row : doubtful | std::views::take(most_second_looks)) {
    const int square = first.squares[row];
    if (is_studied(square) && is_doubt_of_kind(scores.odds[square]))
      second.add(square, Look::head, window * head_window(answers.outline(row)));
    else
      second.add(square, Look::again, window * mirror_window());
  }
  if (second.squares.empty()) co_return scores;
  const Answers closer = co_await run(photo, camera, classifier, second, tokens);
  for (int row = 0; std::cmp_less(row, second.squares.size()); ++row) {
    SquareOdds& odds = scores.odds[second.squares[row]];
    const double weight = is_studied(second.squares[row]) ? weight_of_second_look : 1;
    for (int piece = 0; piece < piece_count; ++piece)
      odds[piece] = std::lerp(std::log(odds[piece] + least_probability), double{closer.logits(row, piece)}, weight);
    softmax(odds);
  }
  co_return scores;
}

}  // namespace chesslens
