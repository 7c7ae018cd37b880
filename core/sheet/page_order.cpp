#include "page_order.hpp"

#include <algorithm>
#include <climits>
#include <deque>

#include "core/error.hpp"
#include "detect_language.hpp"
#include "follower.hpp"

namespace chesslens {

namespace {

// In nats. Most people give the pages in order.
constexpr float other_order_cost = 5;
// For numbers that go on from the rows before, and against those that do not.
constexpr float number_weight = 8;
// A larger jump is a number misread, or another game's page.
constexpr int max_unseen_rows = 80;
constexpr size_t least_cells_of_repeat = 8;
// Two cells in three name the same squares.
constexpr float least_agreement_of_repeat = 1.7;
// One row that agrees in both cells.
constexpr float least_agreement_of_overlap = 5;

struct Run : Block {
  int page;
  int first;  // its first cell's index on the page
};

// Each page's, in order.
using Runs = std::vector<std::deque<Run>>;

// Of two photos of one block, the one that shows more stays.
Runs distinct_runs(const std::vector<PageBlocks>& pages) {
  Runs runs;
  for (const PageBlocks& blocks : pages) {
    std::deque<Run> own;
    int first = 0;
    bool repeats = false;
    for (const Block& block : blocks) {
      const Run run{block, static_cast<int>(runs.size()), first};
      first += static_cast<int>(block.cells.size());
      const size_t least_cells = repeats ? 1 : least_cells_of_repeat;
      const auto is_alike = [&](const Run& other) {
        return std::min(other.cells.size(), run.cells.size()) >= least_cells &&
               tell_of_one_game(other.cells, run.cells, least_agreement_of_repeat);
      };
      const auto page = std::ranges::find_if(runs, [&](const auto& all) { return std::ranges::any_of(all, is_alike); });
      repeats = page != runs.end();
      if (!repeats) {
        own.push_back(run);
      } else if (Run& alike = *std::ranges::find_if(*page, is_alike); run.cells.size() > alike.cells.size() + 2) {
        alike = run;
      }
    }
    runs.push_back(std::move(own));
  }
  return runs;
}

// Two photos of one block often share some rows. Elsewhere, rows that are alike are a repetition of moves.
Run without_overlap(const Run& before, Run run) {
  if (!before.runs_off || before.page == run.page) return run;
  int shared = 0;
  float most = least_agreement_of_overlap;
  for (int count = 2; count <= std::min(std::ssize(before.cells), std::ssize(run.cells)); count += 2) {
    float total = 0;
    for (int index = 0; index < count; ++index) total += agreement(before.cells.end()[index - count], run.cells[index]);
    if (total <= most) continue;
    most = total;
    shared = count;
  }
  run.cells.erase(run.cells.begin(), run.cells.begin() + shared);
  run.first += shared;
  if (run.numbers.first > 0) run.numbers.first += shared / 2;
  return run;
}

float number_fit(const std::vector<Run>& order, const Run& run) {
  if (order.empty()) return run.numbers.first > 1 ? -number_weight : 0;
  const std::optional<int> between = order.back().numbers.rows_before(run.numbers);
  return !between ? 0 : *between == 0 ? number_weight : -number_weight;
}

// Where the moves cannot tell: the lowest of the numbers still to come, if the page that is expected has one of those.
Runs::iterator next_by_number(Runs& runs, int last) {
  const auto number = [&](const std::deque<Run>& page) {
    return page.front().numbers.first > last ? page.front().numbers.first : INT_MAX;
  };
  return number(runs.front()) == INT_MAX ? runs.begin() : std::ranges::min_element(runs, {}, number);
}

Task<std::vector<Run>> in_order_of_game(Runs runs, Follower follower, Pause& pause) {
  std::vector<Run> order;
  const auto next_of = [&](const std::deque<Run>& page) {
    return order.empty() ? page.front() : without_overlap(order.back(), page.front());
  };
  // The page that is expected next comes first.
  while (std::erase_if(runs, [](const auto& page) { return page.empty(); }), !runs.empty()) {
    auto best = next_by_number(runs, order.empty() ? 0 : order.back().numbers.last);
    float best_fit = 0;
    for (auto page = runs.begin(); page != runs.end() && runs.size() > 1; ++page) {
      const Run run = next_of(*page);
      const float fit =
          follower.fit(run.cells) + number_fit(order, run) - (page == runs.begin() ? 0 : other_order_cost);
      if (fit <= best_fit) continue;
      best = page;
      best_fit = fit;
      // Of two pages that each begin a game, the first is meant.
      if (order.empty() && page == runs.begin()) break;
    }
    order.push_back(next_of(*best));
    best->pop_front();
    std::rotate(runs.begin(), best, best + 1);
    if (runs.size() == 1) continue;
    follower.follow(order.back().cells);
    co_await pause.wait();
  }
  co_return order;
}

}  // namespace

Task<PageOrder> order_pages(const std::vector<PageBlocks>& pages, Position start, std::optional<Language> language,
                            const MovePrior& prior, Pause& pause) {
  Copy all;
  for (const PageBlocks& blocks : pages) {
    for (const Block& block : blocks) all.insert(all.end(), block.cells.begin(), block.cells.end());
  }
  if (is_descriptive(all)) {
    throw Error(ErrorCode::no_scoresheet,
                "The moves are in descriptive notation, such as P-K4. Only algebraic notation, such as e4, is read.");
  }
  const Follower follower(start, language ? *language : plausible_languages(all).at(0), prior);
  PageOrder order;
  const Run* before = nullptr;
  const std::vector<Run> runs = co_await in_order_of_game(distinct_runs(pages), follower, pause);
  for (const Run& run : runs) {
    const int unseen_rows = before == nullptr ? 0 : before->numbers.rows_before(run.numbers).value_or(0);
    if (unseen_rows > 0 && unseen_rows <= max_unseen_rows && !run.cells.empty()) {
      order.cells.insert(order.cells.end(), 2 * static_cast<size_t>(unseen_rows), {run.page, run.first, true});
    } else if (before != nullptr && (before->runs_off || before->page != run.page))
      order.breaks.push_back(static_cast<int>(order.cells.size()));
    for (int index = 0; index < std::ssize(run.cells); ++index) order.cells.push_back({run.page, run.first + index});
    before = &run;
  }
  if (!runs.empty()) order.numbers = {runs.front().numbers.first, runs.back().numbers.last};
  for (int page = 0; page < std::ssize(pages); ++page) {
    if (std::ranges::count(order.cells, page, &PageOrder::Cell::page) == 0) order.skipped.push_back(page);
  }
  co_return order;
}

}  // namespace chesslens
