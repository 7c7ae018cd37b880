#include "read_page.hpp"

#include <algorithm>

#include "cell_content.hpp"
#include "core/error.hpp"
#include "ink.hpp"
#include "move_numbers.hpp"
#include "ruled_edges.hpp"
#include "written_result.hpp"

namespace chesslens {

namespace {

// So many sure moves make a scoresheet, whatever it looks like.
constexpr int sure_moves_of_any_sheet = 12;
// The finder takes print, a chessboard or a list in a screenshot for a table too, but for a weak or a tiny one.
constexpr double least_strength = 0.6;
constexpr double least_share_of_picture = 0.04;
constexpr double least_share_of_moves = 0.3;
constexpr double rows_to_edge = 1.5;

bool is_scoresheet(const Page& page, cv::Size picture) {
  int sure = 0;
  double moves = 0;
  double written = 0;
  std::vector<CellScores> scores;
  for (const PageCell& cell : page.cells) {
    const CellContent content(cell.scores);
    scores.push_back(cell.scores);
    sure += content.is_sure();
    moves += content.move;
    written += 1 - content.blank - content.tick;
  }
  double strength = 0;
  double area = 0;
  for (const TableCell& cell : page.table) {
    strength += cell.strength;
    area += distance(cell.quad[0], cell.quad[1]) * distance(cell.quad[1], cell.quad[2]);
  }
  const auto size = static_cast<double>(page.table.size());
  const bool is_full_of_other_things = written > size / 2 && moves < least_share_of_moves * written;
  // Descriptive notation is refused later, by its name.
  return sure >= sure_moves_of_any_sheet || is_descriptive(scores) ||
         (strength > least_strength * size && area > least_share_of_picture * picture.area() &&
          !is_full_of_other_things);
}

std::vector<Page::Block> blocks_of(const std::vector<PageCell>& cells, const Photo& ink) {
  std::vector<Page::Block> blocks;
  for (size_t index = 0; index < cells.size(); ++index) {
    const int number = std::max(cells[index].number, 0);
    if (index == 0 || cells[index].block != cells[index - 1].block) blocks.push_back({0, false, {number}});
    const Quad below = part_of(cells[index].quad, 0.5, 1, rows_to_edge);
    blocks.back() = {blocks.back().size + 1, !ink.contains(below[3]), {blocks.back().numbers.first, number}};
  }
  return blocks;
}

}  // namespace

Task<Page> read_page(cv::Mat colour, SheetNetworks networks, const Handwriting& handwriting) {
  const Photo ink(ink_of(colour));
  Page page{widened_to_rules(co_await find_table(ink, networks.finder), ink), {}};
  std::vector<PageCell> all_cells;
  if (!page.table.empty()) {
    page.table = co_await right_way_up(ink, page.table, networks.recogniser, handwriting);
    page.table = co_await numbered(ink, page.table, networks.recogniser);
    all_cells = without_spare_rows(co_await recognise_page(ink, page.table, networks.recogniser, handwriting));
  }
  page.cells = written_rows(all_cells);
  if (!is_scoresheet(page, ink.size())) {
    throw Error(ErrorCode::no_scoresheet,
                "There is no table of moves in this picture. Take it from above, with the sheet filling the frame.");
  }
  page.blocks = blocks_of(page.cells, ink);
  page.result = co_await written_result(ink, all_cells, networks.recogniser);
  co_return page;
}

}  // namespace chesslens
