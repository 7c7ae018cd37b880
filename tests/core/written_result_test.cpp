#include "core/sheet/written_result.hpp"

#include <doctest/doctest.h>

#include <opencv2/imgproc.hpp>

#include "core/sheet/large_writing.hpp"
#include "scripted_network.hpp"
#include "written.hpp"

using namespace chesslens;

namespace {

constexpr int row_height = 30;
constexpr int column_width = 120;
constexpr int rows = 12;

cv::Mat1b ruled_paper() {
  cv::Mat1b paper(rows * row_height + 1, 2 * column_width + 1, 220);
  for (int y = 0; y < paper.rows; y += row_height) paper.row(y) = 40;
  for (int x = 0; x < paper.cols; x += column_width) paper.col(x) = 40;
  return paper;
}

// In pencil, over the rules between the seventh and the ninth row.
cv::Mat1b with_large_result(cv::Mat1b paper) {
  cv::ellipse(paper, {70, 225}, {18, 32}, 0, 0, 360, 150, 2);
  cv::line(paper, {175, 190}, {168, 260}, 150, 2);
  return paper;
}

// `large` is what the recogniser makes of any writing that keeps to no cell.
std::optional<GameResult> result_of(const std::string& words, const std::string& large = "~") {
  Copy scores = written(words);
  scores.resize(size_t{2} * rows, written(".")[0]);
  std::vector<PageCell> cells;
  for (int index = 0; index < 2 * rows; ++index) {
    const int row = index / 2;
    const double x = column_width * (index % 2);
    const double y = row_height * row;
    const Quad quad{{{x, y}, {x + column_width, y}, {x + column_width, y + row_height}, {x, y + row_height}}};
    cells.push_back({quad, {}, scores[index]});
  }
  ScriptedNetwork recogniser([&](const std::vector<Tensor>& inputs) {
    std::vector<Tensor> outputs(2);
    const std::vector<float> logits = logits_of(large);
    for (int line = 0; line < inputs[0].shape[0]; ++line)
      outputs[0].values.insert(outputs[0].values.end(), logits.begin(), logits.end());
    return outputs;
  });
  return written_result(Photo(with_large_result(ruled_paper())), cells, recogniser).await_resume();
}

}  // namespace

TEST_CASE("large writing is lifted off the rules whole, and the rules alone are no writing") {
  const Quad area{{{0, 0}, {240, 0}, {240, 360}, {0, 360}}};
  CHECK(lines_of_writing(Photo(ruled_paper()), area, rows).empty());
  const std::vector<WritingLine> lines = lines_of_writing(Photo(with_large_result(ruled_paper())), area, rows);
  REQUIRE(lines.size() == 1);
  CHECK(lines[0].row == doctest::Approx(7.5).epsilon(0.03));
  cv::Mat labels;
  // The paper, the ring and the stroke.
  CHECK(cv::connectedComponents(lines[0].crop < 235, labels) == 3);
}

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
