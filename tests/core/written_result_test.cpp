#include "core/sheet/written_result.hpp"

#include <doctest/doctest.h>

#include "scripted_network.hpp"
#include "written.hpp"

using namespace chesslens;

namespace {

// `large` is what the recogniser makes of every window.
std::optional<GameResult> result_of(const std::string& words, const std::string& large = "~") {
  cv::Mat1b crop(cell_height, cell_width, 255);
  crop.colRange(70, 80) = 0;
  std::vector<PageCell> cells;
  for (const CellScores& scores : written(words)) {
    const double x = 50.0 * static_cast<double>(cells.size() % 2);
    const double y = 10.0 * static_cast<double>(cells.size() & ~size_t{1});
    cells.push_back({{{{x, y}, {x + 50, y}, {x + 50, y + 20}, {x, y + 20}}}, crop, scores});
  }
  ScriptedNetwork recogniser([&](const std::vector<Tensor>& inputs) {
    std::vector<Tensor> outputs(2);
    const std::vector<float> logits = logits_of(large);
    for (int window = 0; window < inputs[0].shape[0]; ++window)
      outputs[0].values.insert(outputs[0].values.end(), logits.begin(), logits.end());
    return outputs;
  });
  return written_result(Photo(cv::Mat1b(200, 100, 255)), cells, recogniser).await_resume();
}

}  // namespace

TEST_CASE("a result is read in one cell, over the two of a row, or large") {
  CHECK(result_of("e4 e5 Nf3 1O . .") == GameResult::white_wins);
  CHECK(result_of("e4 e5 Nf3 Nc6 O 1") == GameResult::black_wins);
  CHECK(result_of("e4 e5 Nf3 Nc6 / /") == GameResult::draw);
  CHECK(result_of("e4 e5 Nf3 Nc6 . .", "O1") == GameResult::black_wins);
}

TEST_CASE("no result is guessed from castling, a lone score, two that differ, or one that the game goes on from") {
  for (const char* words : {"e4 e5 Nf3 OO . .", "e4 e5 Nf3 Nc6 1 .", "e4 e5 Nf3 1O O1 .", "e4 1O d4 d5 Nf3 Nc6"})
    CHECK_MESSAGE(!result_of(words), words);
  CHECK(!result_of("e4 e5 Nf3 1O . .", "//"));
}
