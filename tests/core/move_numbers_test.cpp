#include "core/sheet/move_numbers.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "scripted_network.hpp"
#include "written.hpp"

using namespace chesslens;

namespace {

constexpr int row_height = 30;

// The rows from `first` up to `end`, of a form whose numbers stand left of x = 100.
Table block_of(int first, int end) {
  Table table;
  for (int row = first; row < end; ++row) {
    for (const double x : {100, 220}) {
      const double y = row_height * (row + 1);
      table.push_back({{{{x, y}, {x + 120, y}, {x + 120, y + row_height}, {x, y + row_height}}}, 1});
    }
  }
  return table;
}

// Each row's number is drawn as a bar that lies further right the lower the row is, which the stand-in network
// measures.
std::vector<int> numbers_of(const Table& table, const std::vector<std::string>& printed) {
  cv::Mat1b paper(600, 400, 230);
  for (int row = 0; row < std::ssize(printed); ++row)
    paper(cv::Rect(58 + 4 * row, row_height * (row + 1) + 8, 2, 14)) = 0;
  ScriptedNetwork recogniser([&](const std::vector<Tensor>& inputs) {
    std::vector<Tensor> outputs(2);
    for (size_t crop = 0; crop < static_cast<size_t>(inputs[0].shape[0]); ++crop) {
      const auto middle = std::span(inputs[0].values).subspan((crop * cell_height + 22) * cell_width, cell_width);
      const auto darkest = std::ranges::min_element(middle);
      const double x = 55 + 45 * share_at_frame(static_cast<double>(darkest - middle.begin()) / 8);
      const std::vector<float> logits = logits_of(*darkest < -1 ? printed.at(std::lround((x - 59) / 4)) : "");
      outputs[0].values.insert(outputs[0].values.end(), logits.begin(), logits.end());
    }
    return outputs;
  });
  std::vector<int> numbers;
  const Table read = numbered(Photo(paper), table, recogniser).await_resume();
  for (size_t index = 0; index < read.size(); index += 2) numbers.push_back(read[index].number);
  return numbers;
}

std::string kept_of(const std::string& words, const std::vector<std::vector<int>>& blocks) {
  const Copy scores = written(words);
  std::vector<PageCell> cells;
  for (int block = 0; block < std::ssize(blocks); ++block) {
    for (const int number : blocks[block]) {
      for (int side = 0; side < 2; ++side) cells.push_back({{}, {}, scores.at(cells.size()), block, number});
    }
  }
  std::string kept;
  for (const PageCell& cell : without_spare_rows(cells)) kept += (kept.empty() ? "" : " ") + cell.scores.best_text();
  return kept;
}

}  // namespace

TEST_CASE("rows that the finder missed at a block's ends are added as far as the numbers go on") {
  const std::vector<std::string> printed{"6", "7", "8", "9", "1O", "11", "12", "13", "14", "3"};
  CHECK(numbers_of(block_of(2, 7), printed) == std::vector{6, 7, 8, 9, 10, 11, 12, 13, 14});
}

TEST_CASE("one misread number changes nothing, and numbers that make no count are not used") {
  CHECK(numbers_of(block_of(0, 7), {"1", "2", "8", "4", "5", "6", "7"}) == std::vector{1, 2, 3, 4, 5, 6, 7});
  CHECK(numbers_of(block_of(0, 6), {"5", "3", "8", "1", "e4", "4"}) == std::vector(6, 0));
}

TEST_CASE("headings and fields that the count has no room for are left out, and moves never are") {
  CHECK(kept_of("~ ~ e4 e5 d4 d5 ~ ~ c4 c5 b4 b5", {{0, 1, 2}, {2, 3, 4}}) == "e4 e5 d4 d5 c4 c5 b4 b5");
  CHECK(kept_of("e4 e5 d4 d5 ~ . c4 c5 b4 b5", {{1, 2, 3}, {3, 4}}) == "e4 e5 d4 d5 c4 c5 b4 b5");
  CHECK(kept_of("a3 a6 e4 e5 d4 d5 c4 c5 b4 b5", {{0, 1, 2}, {2, 3}}) == "a3 a6 e4 e5 d4 d5 c4 c5 b4 b5");
  CHECK(kept_of("~ ~ e4 e5 v v d4 d5", {{0, 0}, {0, 0}}) == "~ ~ e4 e5 v v d4 d5");
}
