#include "move_numbers.hpp"

#include <algorithm>
#include <cctype>
#include <deque>
#include <map>
#include <optional>

#include "cell_content.hpp"

namespace chesslens {

namespace {

constexpr double number_width_in_rows = 1.5;
constexpr int rows_read_at_end = 3;
// Of the probabilities of the rows that agree. One row alone is never enough.
constexpr double least_support = 1.3;
constexpr int max_rows_added = 6;
// The ends of a block differ by a line that was left empty or counted twice, and by more if one is misread.
constexpr int max_drift = 2;
constexpr int max_spare_rows = 2;
constexpr double least_ink = 0.5;
constexpr size_t max_digits = 3;
constexpr int places_beside = 16;
constexpr double rows_between_places = 0.25;

using Row = std::array<TableCell, 2>;
using Rows = std::deque<Row>;

struct Number {
  int value = 0;
  double probability = 0;
};

Number number_in(const CellScores& scores) {
  const std::string text = scores.best_text();
  const auto is_digit = [](char sign) { return sign == 'O' || std::isdigit(sign) != 0; };
  if (text.empty() || text.size() > max_digits || !std::ranges::all_of(text, is_digit)) return {};
  int value = 0;
  for (const char sign : text) value = 10 * value + (sign == 'O' ? 0 : sign - '0');
  return {value, scores.probability_of(text)};
}

// They stand just left of White's cell, or on some forms of Black's.
struct NumberColumn {
  Task<std::vector<Number>> read(std::vector<Row> rows) const {
    std::vector<cv::Mat1b> crops;
    for (const Row& row : rows) {
      const Quad& quad = row[side].quad;
      const double width = number_width_in_rows * distance(quad[0], quad[3]) / distance(quad[0], quad[1]);
      crops.push_back(crop_cell(ink, part_of(quad, -width, 0, 0)));
    }
    std::vector<Number> numbers;
    for (const CellOutput& output : co_await run_recogniser(std::move(crops), recogniser))
      numbers.push_back(number_in(CellScores::from_logits(output.logits)));
    co_return numbers;
  }

  const Photo& ink;
  Network& recogniser;
  int side;
};

// The number of the block's first row, as some rows from `first` have it.
Task<std::optional<int>> count_from(const Rows& rows, int first, NumberColumn column) {
  const auto end = rows.begin() + std::min<int>(first + rows_read_at_end, static_cast<int>(rows.size()));
  std::map<int, double> support;
  int row = first;
  for (const Number& number : co_await column.read(std::vector(rows.begin() + first, end)))
    support[number.value - row++] += number.probability;
  const auto best = std::ranges::max_element(support, {}, [](const auto& entry) { return entry.second; });
  co_return best->second >= least_support ? std::optional(best->first) : std::nullopt;
}

Row beyond(Row end, const Row& inner) {
  for (size_t side = 0; side < 2; ++side) {
    for (size_t corner = 0; corner < 4; ++corner) {
      PhotoPoint& point = end[side].quad[corner];
      point = {2 * point.x - inner[side].quad[corner].x, 2 * point.y - inner[side].quad[corner].y};
    }
    end[side].ink = 1;
    end[side].number += end[side].number - inner[side].number;
  }
  return end;
}

// At its last row, so a block that is to grow upwards is reversed.
Task<Rows> grown(Rows rows, NumberColumn column) {
  for (int added = 0; added < max_rows_added; ++added) {
    const Row next = beyond(rows.back(), rows.end()[-2]);
    if (next[0].number < 1 || !column.ink.contains(part_of(next[0].quad, 0.5, 1, 0.5)[0])) break;
    if ((co_await column.read(std::vector(1, next)))[0].value != next[0].number) break;
    rows.push_back(next);
  }
  co_return rows;
}

Task<Rows> numbered_block(const Photo& ink, Rows rows, Network& recogniser) {
  const int size = static_cast<int>(rows.size());
  if (size < 2 * rows_read_at_end - 2) co_return rows;
  for (int side = 0; side < 2; ++side) {
    const NumberColumn column{ink, recogniser, side};
    // The rows at the very ends are the likeliest to be headings or fields.
    const std::optional<int> top = co_await count_from(rows, 1, column);
    const std::optional<int> bottom = co_await count_from(rows, size - 1 - rows_read_at_end, column);
    if (!top && !bottom) continue;
    if (top && bottom && std::abs(*top - *bottom) > max_drift) break;
    for (int row = 0; row < size; ++row) {
      const std::optional<int>& nearer = 2 * row < size ? top : bottom;
      rows[row][0].number = rows[row][1].number = row + nearer.value_or(top ? *top : *bottom);
    }
    for (int end = 0; end < 2; ++end) {
      rows = co_await grown(std::move(rows), column);
      std::ranges::reverse(rows);
    }
    break;
  }
  co_return rows;
}

Row shifted(Row row, double rows_between) {
  const Quad whole{row[0].quad[0], row[1].quad[1], row[1].quad[2], row[0].quad[3]};
  const double share = 1 + rows_between * distance(whole[1], whole[2]) / distance(whole[0], whole[1]);
  const cv::Point2d along((whole[1].x - whole[0].x + whole[2].x - whole[3].x) / 2,
                          (whole[1].y - whole[0].y + whole[2].y - whole[3].y) / 2);
  for (TableCell& cell : row) {
    for (PhotoPoint& point : cell.quad) point = {point.x + share * along.x, point.y + share * along.y};
  }
  return row;
}

// A row or two at the head of a notebook's next column pass for a heading with the finder, but have the next number.
Task<Rows> begun_beside(Rows full, NumberColumn column) {
  const int next = full.back()[0].number + 1;
  if (next < 2 || full.back()[1].ink <= least_ink) co_return Rows();
  std::vector<Row> places;
  for (int step = 1; step <= places_beside; ++step) {
    const Row place = shifted(full[0], step * rows_between_places);
    if (column.ink.contains(part_of(place[0].quad, 0.5, 1, 0.5)[0])) places.push_back(place);
  }
  double total = 0;
  double steps = 0;
  int step = 0;
  for (const Number& number : co_await column.read(std::move(places))) {
    const double probability = number.value == next ? number.probability : 0;
    total += probability;
    steps += probability * ++step;
  }
  if (total < least_support) co_return Rows();
  Rows rows;
  for (int row = 0; row < 2; ++row) {
    for (TableCell& cell : rows.emplace_back(shifted(full[row], steps / total * rows_between_places))) {
      cell.ink = 1;
      cell.number = next + row;
      ++cell.block;
    }
  }
  co_return co_await grown(std::move(rows), column);
}

bool holds_move(std::span<const PageCell> row) {
  return std::ranges::any_of(row, [](const PageCell& cell) { return CellContent(cell.scores).move > 0.5; });
}

}  // namespace

Task<Table> numbered(const Photo& ink, Table table, Network& recogniser) {
  Table all;
  for (size_t index = 0; index < table.size();) {
    Rows rows;
    bool is_written = false;
    for (const int block = table[index].block; index < table.size() && table[index].block == block; index += 2) {
      rows.push_back({table[index], table[index + 1]});
      is_written |= table[index].ink > least_ink;
    }
    if (is_written) rows = co_await numbered_block(ink, std::move(rows), recogniser);
    if (index == table.size()) {
      const Rows begun = co_await begun_beside(rows, {ink, recogniser, 0});
      rows.insert(rows.end(), begun.begin(), begun.end());
    }
    for (const Row& row : rows) all.insert(all.end(), row.begin(), row.end());
  }
  co_return all;
}

std::vector<PageCell> without_spare_rows(std::vector<PageCell> cells) {
  const auto drop = [&](size_t first) {
    const std::span row = std::span(cells).subspan(first, 2);
    const bool is_spare = !holds_move(row);
    if (is_spare) cells.erase(cells.begin() + static_cast<int>(first), cells.begin() + static_cast<int>(first) + 2);
    return is_spare;
  };
  while (cells.size() > 2 && cells[0].number < 1 && cells[2].number == cells[0].number + 1 && drop(0)) {
  }
  for (size_t first = 2; first + 2 < cells.size(); first += 2) {
    if (cells[first].block == cells[first - 1].block || cells[first].number < 1) continue;
    const int spare = cells[first - 1].number + 1 - cells[first].number;
    for (int row = 0; row < spare && spare <= max_spare_rows && first > 2 && first + 2 < cells.size(); ++row) {
      if (!drop(first) && drop(first - 2)) first -= 2;
    }
  }
  return cells;
}

}  // namespace chesslens
