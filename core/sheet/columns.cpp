#include "columns.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>
#include <utility>

namespace chesslens {

namespace {

using Column = std::vector<FoundCell>;

constexpr double max_sidestep_widths = 0.4;
constexpr double least_step_heights = 0.55;
constexpr double max_step_heights = 6.5;  // a signature or a fold may hide some rows
constexpr double least_row_strength = 0.3;
constexpr double least_column_strength = 1.2;
constexpr double max_pair_widths = 2.2;  // a move number and a clock time may stand between the two
constexpr double least_share_of_firmness = 0.5;
constexpr int smoothing_rows = 2;

template <typename Cells, typename Field>
double mean(const Cells& cells, Field field) {
  double total = 0;
  for (const auto& cell : cells) total += std::invoke(field, cell);
  return total / static_cast<double>(cells.size());
}

double strength_of(const Column& column) {
  return mean(column, &FoundCell::strength) * static_cast<double>(column.size());
}

// Each cell joins the column that ends nearest above it, so columns may lean and bend.
std::vector<Column> chain(std::vector<FoundCell> cells) {
  std::ranges::sort(cells, {}, [](const FoundCell& cell) { return cell.centre.y; });
  std::vector<Column> columns;
  for (const FoundCell& cell : cells) {
    Column* nearest = nullptr;
    double least = max_step_heights;
    for (Column& column : columns) {
      const auto end = std::span(column).last(std::min<size_t>(column.size(), 3));
      const double sidestep =
          std::abs(cell.centre.x - mean(end, [](const FoundCell& c) { return c.centre.x; })) / cell.width;
      const double step = (cell.centre.y - column.back().centre.y) / cell.height;
      if (sidestep < max_sidestep_widths && step < least) {
        least = step;
        nearest = &column;
      }
    }
    if (!nearest) {
      columns.push_back({cell});
    } else if (least >= least_step_heights) {
      nearest->push_back(cell);
    } else if (cell.strength > nearest->back().strength) {
      nearest->back() = cell;
    }
  }
  std::erase_if(columns, [](const Column& column) { return strength_of(column) < least_column_strength; });
  return columns;
}

// The weaker of two cells that stand too close is a rule or a word that was taken for a cell.
Column evenly_spaced(const Column& column) {
  const auto rows_between = [](const FoundCell& above, const FoundCell& below) {
    return (below.centre.y - above.centre.y) / std::midpoint(above.height, below.height);
  };
  Column even{column.front()};
  for (size_t index = 1; index < column.size(); ++index) {
    const FoundCell last = even.back();
    const FoundCell& cell = column[index];
    if (index + 1 < column.size() && rows_between(last, column[index + 1]) < 1.45) continue;
    const int steps = static_cast<int>(std::lround(rows_between(last, cell) - 0.1));
    for (int step = 1; step < steps; ++step) {
      FoundCell& missed = even.emplace_back(cell);
      const double share = static_cast<double>(step) / steps;
      missed.centre = {std::lerp(last.centre.x, cell.centre.x, share), std::lerp(last.centre.y, cell.centre.y, share)};
      missed.strength = 0;
      missed.ink = 0.5;
    }
    even.push_back(cell);
  }
  return even;
}

// How far `cell` lies below the row of `other`, in rows.
double rows_below(const FoundCell& cell, const FoundCell& other) {
  const double slope = std::tan(std::midpoint(cell.angle, other.angle));
  return (cell.centre.y - other.centre.y - slope * (cell.centre.x - other.centre.x)) / cell.height;
}

const FoundCell& level_with(const FoundCell& cell, const Column& column) {
  return *std::ranges::min_element(column, {},
                                   [&](const FoundCell& other) { return std::abs(rows_below(other, cell)); });
}

// The row of a cell that has no partner, which is placed as in a row that has both.
std::array<FoundCell, 2> completed(const FoundCell& cell, int side, std::array<FoundCell, 2> like) {
  FoundCell& partner = like[1 - side];
  partner.centre = {partner.centre.x + cell.centre.x - like[side].centre.x,
                    partner.centre.y + cell.centre.y - like[side].centre.y};
  partner.strength = 0;
  partner.ink = 0.5;
  like[side] = cell;
  return like;
}

// A heading or a field beside the table is seldom taken for a cell in both columns, or firmly.
void trim(FoundBlock& block) {
  const auto is_weak = [](const std::array<FoundCell, 2>& row) {
    return mean(row, &FoundCell::strength) < least_row_strength;
  };
  for (int end = 0; end < 2; ++end) {
    while (!block.empty() &&
           (is_weak(block.back()) || (block.size() > 2 && is_weak(block.end()[-2]) && is_weak(block.end()[-3])))) {
      block.pop_back();
    }
    std::ranges::reverse(block);
  }
}

FoundBlock pair_rows(const Column& left, const Column& right) {
  FoundBlock both;
  std::vector<std::pair<FoundCell, int>> lone;
  for (size_t l = 0, r = 0; l < left.size() || r < right.size();) {
    const double lower = l == left.size() ? -1 : r == right.size() ? 1 : rows_below(right[r], left[l]);
    if (std::abs(lower) <= 0.5) {
      both.push_back({left[l++], right[r++]});
    } else {
      lone.emplace_back(lower > 0 ? left[l++] : right[r++], lower < 0);
    }
  }
  if (both.empty()) return both;
  FoundBlock block = both;
  for (const auto& [cell, side] : lone) {
    const auto rows_away = [&](const std::array<FoundCell, 2>& row) { return std::abs(rows_below(row[side], cell)); };
    if (rows_away(std::ranges::min(block, {}, rows_away)) < 0.7) continue;
    block.push_back(completed(cell, side, std::ranges::min(both, {}, rows_away)));
  }
  std::ranges::sort(block, {}, [](const std::array<FoundCell, 2>& row) { return row[0].centre.y; });
  trim(block);
  return block;
}

// How well two columns serve as White's and Black's. It is zero if they are not side by side.
double fit_as_pair(const Column& left, const Column& right) {
  double fit = 0;
  for (const FoundCell& cell : left) {
    const FoundCell& other = level_with(cell, right);
    const double widths = (other.centre.x - cell.centre.x) / std::midpoint(cell.width, other.width);
    if (std::abs(rows_below(other, cell)) > 0.5 || widths < 0.6 || widths > max_pair_widths) continue;
    // A form gives both players the same room, and a pattern in its margin has a width of its own.
    const double likeness = std::pow(std::min(cell.width, other.width) / std::max(cell.width, other.width), 2);
    fit +=
        likeness * std::min(cell.strength, other.strength) * (1.2 - cell.second + other.second) / std::max(widths, 1.2);
  }
  return fit;
}

}  // namespace

std::vector<FoundBlock> arrange_cells(std::vector<FoundCell> cells) {
  std::vector<Column> columns = chain(std::move(cells));
  std::ranges::transform(columns, columns.begin(), evenly_spaced);
  struct Pair {
    double fit;
    size_t left;
    size_t right;
  };
  std::vector<Pair> pairs;
  for (size_t left = 0; left < columns.size(); ++left) {
    for (size_t right = 0; right < columns.size(); ++right) {
      if (const double fit = fit_as_pair(columns[left], columns[right]); fit > 0) pairs.push_back({fit, left, right});
    }
  }
  std::ranges::stable_sort(pairs, std::greater(), &Pair::fit);
  std::vector<FoundBlock> blocks;
  for (const auto& [fit, left, right] : pairs) {
    if (columns[left].empty() || columns[right].empty()) continue;
    FoundBlock block = pair_rows(std::exchange(columns[left], {}), std::exchange(columns[right], {}));
    if (block.size() > 1) blocks.push_back(std::move(block));
  }
  // Wood grain and ruled paper beside the sheet pass for cells, but less firmly than its own.
  const auto firmness = [](const FoundBlock& block) {
    return mean(block, [](const auto& row) { return mean(row, &FoundCell::strength); });
  };
  if (!blocks.empty()) {
    const double least = least_share_of_firmness * firmness(std::ranges::max(blocks, {}, firmness));
    std::erase_if(blocks, [&](const FoundBlock& block) { return firmness(block) < least; });
  }
  std::ranges::sort(blocks, {}, [](const FoundBlock& block) { return block.front()[0].centre.x; });
  return blocks;
}

std::array<ViewPoint, 4> outline_of(const FoundBlock& block, int row, int side) {
  using Row = std::array<FoundCell, 2>;
  const int last = static_cast<int>(block.size()) - 1;
  const int first_near = std::max(row - smoothing_rows, 0);
  const auto near = std::span(block).subspan(first_near, std::min(row + smoothing_rows, last) - first_near + 1);
  const ViewPoint& top = near.front()[side].centre;
  const ViewPoint& bottom = near.back()[side].centre;
  const auto steps = static_cast<double>(near.size() - 1);
  const cv::Point2d down((bottom.x - top.x) / steps, (bottom.y - top.y) / steps);
  const cv::Point2d middle(mean(near, [&](const Row& r) { return r[side].centre.x; }),
                           mean(near, [&](const Row& r) { return r[side].centre.y; }));
  cv::Point2d centre = middle + down * (row - first_near - steps / 2);
  centre.y = std::midpoint(centre.y, block[row][side].centre.y);
  const double angle = mean(near, [&](const Row& r) { return r[side].angle; });
  const cv::Point2d across =
      cv::Point2d(std::cos(angle), std::sin(angle)) * mean(near, [&](const Row& r) { return r[side].width; });
  const auto corner = [&](double x, double y) {
    const cv::Point2d point = centre + across * x + down * y;
    return ViewPoint{point.x, point.y};
  };
  return {corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)};
}

}  // namespace chesslens
