#include "written_rows.hpp"

#include <algorithm>

#include "core/vision/median.hpp"

namespace chesslens {

namespace {

constexpr int max_empty_rows = 2;
// A few may be moves that were not written down, and more are a page that is begun further down.
constexpr size_t max_empty_cells_at_start = 6;
constexpr double clear_move_sureness = 0.5;
// Shares of the darkness of the page's pen. A game may go on in pencil, so a cell that reads well may be fainter.
constexpr double faintest_unsure = 0.4;
constexpr double faintest_sure = 0.2;
constexpr double inked_share_of_move = 0.02;

double darkness_of_pen(const std::vector<PageCell>& cells) {
  std::vector<double> all{0};
  for (const PageCell& cell : cells) {
    if (cell.scores.sureness() > clear_move_sureness) all.push_back(darkness(cell.crop, inked_share_of_move));
  }
  return median(all);
}

}  // namespace

double darkness(const cv::Mat1b& crop, double inked_share) {
  const cv::Mat1b clear_of_rules = crop(cv::Range(12, 33), cv::Range(20, 138));
  const std::vector<uchar> levels(clear_of_rules.begin(), clear_of_rules.end());
  return 1 - (quantile(levels, inked_share) + 1.0) / (median(levels) + 1.0);
}

std::vector<PageCell> written_rows(const std::vector<PageCell>& cells) {
  const double pen = darkness_of_pen(cells);
  const auto is_empty = [](const PageCell& cell) { return cell.scores.probability_of("") > 0.9; };
  size_t written_size = 0;
  int unwritten_rows = 0;
  const auto is_written = [&](const PageCell& cell) {
    const double sureness = cell.scores.sureness();
    // Past a gap lie signatures, logos and print, so only a clear move takes the game up again.
    const bool is_stray = written_size > 0 && unwritten_rows >= max_empty_rows && sureness < clear_move_sureness;
    return !is_empty(cell) && !is_stray &&
           darkness(cell.crop, inked_share_of_move) >= pen * std::lerp(faintest_unsure, faintest_sure, sureness);
  };
  for (size_t index = 0; index < cells.size(); index += 2) {
    const std::span row = std::span(cells).subspan(index, 2);
    unwritten_rows = std::ranges::any_of(row, is_written) ? 0 : unwritten_rows + 1;
    if (unwritten_rows == 0) written_size = index + 2;
  }
  const std::span written = std::span(cells).first(written_size);
  const size_t empty_cells = (std::ranges::find_if_not(written, is_empty) - written.begin()) / 2 * 2;
  const std::span kept = written.subspan(empty_cells > max_empty_cells_at_start ? empty_cells : 0);
  return {kept.begin(), kept.end()};
}

}  // namespace chesslens
