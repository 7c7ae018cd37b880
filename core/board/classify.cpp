#include "classify.hpp"

#include "crops.hpp"

namespace chesslens {

namespace {

// For a square that the photo does not show.
constexpr double unseen_empty_probability = 0.7;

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
    SquareOdds& odds = scores.odds[square];
    scores.unseen[square] = !photo.contains(plane(square_centre(square)));
    if (scores.unseen[square]) {
      odds.fill((1 - unseen_empty_probability) / (piece_count - 1));
      odds[0] = unseen_empty_probability;
    } else {
      std::copy_n(&logits.values[static_cast<size_t>(square) * piece_count], piece_count, odds.begin());
      softmax(odds);
    }
  }
  return scores;
}

Task<SquareScores> classify_squares(const Photo& photo, const Camera& camera, Network& classifier, Mirror mirror) {
  std::array<int, 64> squares{};
  std::iota(squares.begin(), squares.end(), 0);
  Crops crops = cut_crops(photo, camera, squares);
  if (mirror == Mirror::yes) {
    for (auto row = crops.pixels.values.begin(); row != crops.pixels.values.end(); row += crop_width)
      std::reverse(row, row + crop_width);
  }
  std::vector<Tensor> inputs;
  inputs.push_back(std::move(crops.pixels));
  inputs.push_back(std::move(crops.rays));
  const std::vector<Tensor> outputs = co_await classifier.run(std::move(inputs));
  const std::span outlines(outputs.at(1).values);
  CV_Assert(outlines.size() == squares.size() * outline_directions);

  SquareScores scores = scores_from(outputs.at(0), photo, camera.plane);
  scores.features = cv::Mat(outputs.at(2).values, true).reshape(1, 64);
  for (size_t square = 0; square < squares.size(); ++square) {
    const auto outline = outlines.subspan(square * outline_directions).first<outline_directions>();
    scores.boxes[square] = clipped(box_around(outline, crops.views[square]), photo.size());
  }
  co_return scores;
}

}  // namespace chesslens
