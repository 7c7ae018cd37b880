#include "written_result.hpp"

#include <algorithm>
#include <functional>

namespace chesslens {

namespace {

constexpr double clear_probability = 0.8;
constexpr double rival_probability = 0.4;
// A signature or a result may stand among the last cells that look like moves.
constexpr size_t moves_in_reach = 3;
constexpr size_t window_cells = 4;
constexpr size_t max_windows = 16;
constexpr double inked_share_of_stroke = 0.005;
constexpr double least_darkness = 0.06;

using Odds = std::array<double, 3>;  // by GameResult

Odds odds_of(const CellScores& scores) {
  return {scores.probability_of(white_wins_text), scores.probability_of(black_wins_text),
          scores.probability_of(draw_text) + scores.probability_of(half_text)};
}

// Each player's score stands in their own column. A half is a draw by itself.
Odds odds_of(const CellScores& white, const CellScores& black) {
  return {white.probability_of(won_text) * black.probability_of(lost_text),
          white.probability_of(lost_text) * black.probability_of(won_text), 0};
}

size_t end_of_game(std::span<const PageCell> cells) {
  size_t index = cells.size();
  for (size_t moves = 0; index > 0 && moves < moves_in_reach;) moves += cells[--index].scores.sureness() > 0.5;
  return index / 2 * 2;
}

// Both cells of two rows, wherever those have the most ink.
std::vector<Quad> windows_of(std::span<const PageCell> cells) {
  std::vector<std::pair<double, Quad>> inked;
  for (size_t first = 0; first + window_cells <= cells.size(); first += 2) {
    const std::span window = cells.subspan(first, window_cells);
    double ink = 0;
    for (const PageCell& cell : window) ink += darkness(cell.crop, inked_share_of_stroke) / window_cells;
    if (window[0].block == window[3].block && ink > least_darkness)
      inked.push_back({ink, {window[0].quad[0], window[1].quad[1], window[3].quad[2], window[2].quad[3]}});
  }
  std::ranges::stable_sort(inked, std::greater(), [](const auto& entry) { return entry.first; });
  std::vector<Quad> windows(std::min(inked.size(), max_windows));
  for (size_t index = 0; index < windows.size(); ++index) windows[index] = inked[index].second;
  return windows;
}

}  // namespace

Task<std::optional<GameResult>> written_result(const Photo& ink, std::span<const PageCell> cells, Network& recogniser) {
  cells = cells.subspan(end_of_game(cells));
  Odds best{};
  const auto note = [&](const Odds& odds) {
    std::ranges::transform(best, odds, best.begin(), [](double a, double b) { return std::max(a, b); });
  };
  for (const PageCell& cell : cells) note(odds_of(cell.scores));
  for (size_t row = 0; row + 1 < cells.size(); row += 2) note(odds_of(cells[row].scores, cells[row + 1].scores));
  std::vector<cv::Mat1b> crops;
  for (const Quad& window : windows_of(cells)) crops.push_back(crop_cell(ink, window));
  for (const CellOutput& output : co_await run_recogniser(std::move(crops), recogniser))
    note(odds_of(CellScores::from_logits(output.logits)));

  const auto likeliest = std::ranges::max_element(best);
  const bool is_alone = std::ranges::count_if(best, [](double odds) { return odds > rival_probability; }) == 1;
  if (*likeliest < clear_probability || !is_alone) co_return std::nullopt;
  co_return static_cast<GameResult>(likeliest - best.begin());
}

}  // namespace chesslens
