#include "core/sheet/columns.hpp"

#include <doctest/doctest.h>

using namespace chesslens;

TEST_CASE("the cells of a bent form are put in order, with the missed filled in and the stray left out") {
  for (int seed = 1; seed <= 40; ++seed) {
    CAPTURE(seed);
    cv::RNG dice(seed);
    const int blocks = dice.uniform(1, 5);
    const int rows = dice.uniform(8, 40);
    const double lean = dice.uniform(-0.03, 0.03);
    const double bend = dice.uniform(-5., 5.);
    const auto centre = [&](int block, int row, int side) {
      const double y = 40 + row * close_cell_height;
      return ViewPoint{60 + (2.4 * block + side) * close_cell_width + lean * y + bend * std::sin(y / 150), y};
    };
    std::vector<FoundCell> cells{{{700, 10}, close_cell_width, close_cell_height, 0, 0, 0, 0.4}};
    const int missed = dice.uniform(2, 2 * rows - 2);
    for (int index = 0; index < 2 * rows * blocks; ++index) {
      const auto [x, y] = centre(index / (2 * rows), index / 2 % rows, index % 2);
      if (index != missed)
        cells.push_back({{x + dice.gaussian(1), y + dice.gaussian(0.4)},
                         close_cell_width,
                         close_cell_height,
                         0,
                         index % 2 ? 0.9 : 0.1,
                         1,
                         0.9});
    }
    const std::vector<FoundBlock> found = arrange_cells(cells);
    REQUIRE(found.size() == blocks);
    for (int block = 0; block < blocks; ++block) {
      REQUIRE(found[block].size() == rows);
      for (int index = 0; index < 2 * rows; ++index) {
        const ViewPoint corner = outline_of(found[block], index / 2, index % 2)[0];
        const ViewPoint truth = centre(block, index / 2, index % 2);
        CHECK(std::hypot(corner.x + close_cell_width / 2 - truth.x, corner.y + close_cell_height / 2 - truth.y) < 4);
      }
    }
  }
}

TEST_CASE("a patterned margin is not paired with White's column") {
  std::vector<FoundCell> cells;
  for (int row = 0; row < 20; ++row) {
    const double y = 40 + row * close_cell_height;
    // Having a column to its left, White's is taken for Black's.
    cells.push_back({{50, y}, 0.75 * close_cell_width, close_cell_height, 0, 0.2, 0, 0.7});
    cells.push_back({{50 + close_cell_width, y}, close_cell_width, close_cell_height, 0, 0.8, 0, 0.9});
    cells.push_back({{50 + 2 * close_cell_width, y}, close_cell_width, close_cell_height, 0, 0.8, 0, 0.9});
  }
  const std::vector<FoundBlock> found = arrange_cells(cells);
  REQUIRE(found.size() == 1);
  CHECK(found[0][0][0].centre.x == 50 + close_cell_width);
}
