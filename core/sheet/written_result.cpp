#include "written_result.hpp"

#include <algorithm>
#include <functional>
#include <opencv2/imgproc.hpp>

#include "cell_content.hpp"
#include "large_writing.hpp"

namespace chesslens {

namespace {

constexpr double clear_probability = 0.8;
constexpr double rival_probability = 0.4;
constexpr double least_sureness = 0.5;
constexpr size_t max_lines = 16;
// Of each look at large writing: its width, and its slant.
constexpr std::array<std::pair<double, double>, 3> large_looks{{{1, 0}, {0.8, 0.2}, {1.15, -0.15}}};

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

std::vector<cv::Mat1b> looks_at(const cv::Mat1b& line) {
  std::vector<cv::Mat1b> looks;
  for (const auto& [width, slant] : large_looks) {
    const cv::Matx23d matrix(width, slant, ((1 - width) * line.cols - slant * line.rows) / 2, 0, 1, 0);
    cv::warpAffine(line, looks.emplace_back(), matrix, line.size(), cv::INTER_LINEAR, cv::BORDER_CONSTANT, UINT8_MAX);
  }
  return looks;
}

// The slashes of a signature can pass for halves, but seldom in every look.
Odds odds_of(std::span<const CellOutput> looks) {
  Odds odds{0, 0, 1};
  for (const CellOutput& look : looks) {
    const auto [white, black, draw] = odds_of(CellScores::from_logits(look.logits));
    odds = {odds[0] + white / large_looks.size(), odds[1] + black / large_looks.size(), std::min(odds[2], draw)};
  }
  return odds;
}

// The row after the last two moves that follow each other. A signature or a result may pass for a lone one.
size_t end_of_game(std::span<const PageCell> cells) {
  const auto is_move = [](const PageCell& cell) { return CellContent(cell.scores).sure_move > least_sureness; };
  size_t end = cells.size();
  while (end > 1 && !(is_move(cells[end - 1]) && is_move(cells[end - 2]))) --end;
  return end / 2 * 2;
}

std::vector<cv::Mat1b> large_writing(const Photo& ink, std::span<const PageCell> cells) {
  std::vector<cv::Mat1b> crops;
  while (!cells.empty()) {
    const auto end = std::ranges::find_if(cells, [&](const PageCell& cell) { return cell.block != cells[0].block; });
    const Quad area{cells[0].quad[0], cells[1].quad[1], end[-1].quad[2], end[-2].quad[3]};
    for (const WritingLine& line : lines_of_writing(ink, area, static_cast<int>(end - cells.begin()) / 2))
      crops.push_back(line.crop);
    cells = {end, cells.end()};
  }
  crops.resize(std::min(crops.size(), max_lines));
  return crops;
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
  for (const cv::Mat1b& line : large_writing(ink, cells))
    note(odds_of(co_await run_recogniser(looks_at(line), recogniser)));

  const auto likeliest = std::ranges::max_element(best);
  const bool is_alone = std::ranges::count_if(best, [](double odds) { return odds > rival_probability; }) == 1;
  if (*likeliest < clear_probability || !is_alone) co_return std::nullopt;
  co_return static_cast<GameResult>(likeliest - best.begin());
}

}  // namespace chesslens
