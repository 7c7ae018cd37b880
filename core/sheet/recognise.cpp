#include "recognise.hpp"

#include <algorithm>
#include <functional>

#include "pooled_looks.hpp"

namespace chesslens {

namespace {

constexpr size_t cells_that_tell_way_up = 8;
// The finder sees faint pencil less well than the recogniser does, so it only rules out rows far from any ink.
constexpr double least_ink = 0.15;
constexpr int cells_read_round_ink = 4;

// Small writing in a wide cell gets few pixels, so a cell that reads badly is read again, closer round its signs.
struct CloserLook {
  double below_probability;
  double margin_frames;
  double least_width;  // as a share of the cell's
  double lowered;
};
constexpr std::array<CloserLook, 5> closer_looks{{{0.9, 2.5, 0.6, 0},
                                                  {0.65, 1.5, 0.45, 0.08},
                                                  {0.65, 3.5, 0.75, -0.06},
                                                  {0.55, 4.5, 0.85, 0.1},
                                                  {0.55, 2, 0.52, -0.03}}};
constexpr double least_sign_probability = 0.05;
constexpr double max_overrun = 0.06;

Task<std::vector<PageCell>> recognise(const Photo& ink, Table cells, Network& recogniser,
                                      const Handwriting& handwriting) {
  std::vector<cv::Mat1b> crops;
  for (const TableCell& cell : cells) crops.push_back(crop_cell(ink, cell.quad));
  std::vector<CellOutput> outputs = co_await run_recogniser(crops, recogniser);
  std::vector<PageCell> read;
  read.reserve(cells.size());
  for (size_t index = 0; index < cells.size(); ++index) {
    read.push_back({cells[index].quad, crops[index], CellScores::from_logits(handwriting.logits(outputs[index]))});
  }
  co_return read;
}

Quad round_signs(const PageCell& cell, const CloserLook& look) {
  int first = cell_frames;
  int end = 0;
  for (int frame = 0; frame < cell_frames; ++frame) {
    if (1 - cell.scores.probability(frame, ctc_blank) < least_sign_probability) continue;
    first = std::min(first, frame);
    end = frame + 1;
  }
  const double from = std::max(share_at_frame(first - look.margin_frames), -max_overrun);
  const double to = std::min(share_at_frame(end + look.margin_frames), 1 + max_overrun);
  const double widened = std::max(look.least_width - (to - from), 0.0) / 2;
  return part_of(cell.quad, from - widened, to + widened, look.lowered);
}

Task<std::vector<PageCell>> recognise_closely(const Photo& ink, Table table, Network& recogniser,
                                              const Handwriting& handwriting) {
  const std::vector<PageCell> whole = co_await recognise(ink, std::move(table), recogniser, handwriting);
  std::vector<PageCell> best = whole;
  std::vector<std::vector<CellScores>> looks(whole.size());
  for (size_t index = 0; index < whole.size(); ++index) looks[index] = {whole[index].scores};
  for (const CloserLook& look : closer_looks) {
    std::vector<size_t> unsure;
    Table parts;
    for (size_t index = 0; index < whole.size(); ++index) {
      if (whole[index].scores.probability_of_no_move() > 0.5 || best[index].scores.sureness() >= look.below_probability)
        continue;
      unsure.push_back(index);
      parts.push_back({round_signs(whole[index], look)});
    }
    const std::vector<PageCell> closer = co_await recognise(ink, parts, recogniser, handwriting);
    for (size_t index = 0; index < unsure.size(); ++index) {
      std::vector<CellScores>& own = looks[unsure[index]];
      own.push_back(closer[index].scores);
      PageCell& cell = best[unsure[index]];
      if (std::ranges::max_element(own, {}, &CellScores::sureness) == own.end() - 1) cell.crop = closer[index].crop;
      cell.scores = pooled(own);
    }
  }
  co_return best;
}

double legibility(const std::vector<PageCell>& cells) {
  double total = 0;
  for (const PageCell& cell : cells) {
    total += 1 - cell.scores.probability_of_no_move() + cell.scores.sureness();
  }
  return total;
}

// Cells from all through the writing: the darkest ink of all is often a signature.
Table sample_of_writing(const Table& table) {
  Table written;
  std::ranges::copy_if(table, std::back_inserter(written), [](const TableCell& cell) { return cell.ink > 0.5; });
  if (written.size() < cells_that_tell_way_up) {
    written = table;
    std::ranges::stable_sort(written, std::greater(), &TableCell::ink);
    written.resize(std::min(written.size(), cells_that_tell_way_up));
    return written;
  }
  Table sample;
  for (size_t index = 0; index < cells_that_tell_way_up; ++index) {
    sample.push_back(written[(2 * index + 1) * written.size() / (2 * cells_that_tell_way_up)]);
  }
  return sample;
}

CellScores scores_of_empty_cell() {
  CellScores scores;
  for (auto& frame : scores.units) {
    frame.fill(UINT8_MAX);
    frame[ctc_blank] = 0;
  }
  return scores;
}

}  // namespace

Task<Table> right_way_up(const Photo& ink, Table table, Network& recogniser, const Handwriting& handwriting) {
  const Table sample = sample_of_writing(table);
  const double as_found = legibility(co_await recognise(ink, sample, recogniser, handwriting));
  if (legibility(co_await recognise(ink, upside_down(sample), recogniser, handwriting)) > as_found)
    table = upside_down(table);
  co_return table;
}

Task<std::vector<PageCell>> recognise_page(const Photo& ink, Table table, Network& recogniser,
                                           const Handwriting& handwriting) {
  const int count = static_cast<int>(table.size());
  const auto is_near_ink = [&](int index) {
    const int row = index / 2 * 2;
    return std::any_of(table.begin() + std::max(row - cells_read_round_ink, 0),
                       table.begin() + std::min(row + 2 + cells_read_round_ink, count),
                       [](const TableCell& cell) { return cell.ink > least_ink; });
  };
  Table near_ink;
  for (int index = 0; index < count; ++index) {
    if (is_near_ink(index)) near_ink.push_back(table[index]);
  }
  const std::vector<PageCell> read = co_await recognise_closely(ink, near_ink, recogniser, handwriting);
  std::vector<PageCell> cells;
  for (int index = 0, next = 0; index < count; ++index) {
    const Quad& quad = table[index].quad;
    cells.push_back(is_near_ink(index) ? read[next++] : PageCell{quad, crop_cell(ink, quad), scores_of_empty_cell()});
    cells.back().block = table[index].block;
    cells.back().number = table[index].number;
  }
  co_return cells;
}

}  // namespace chesslens
