#include "read_sheet.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "detect_language.hpp"
#include "ink.hpp"

namespace chesslens {

namespace {

// The beam is as wide as this many positions allow. A first reading can take its time, and a correction has to be
// instant.
constexpr int positions_of_first_reading = 30000;
constexpr int positions_of_correction = 6000;
constexpr int least_width = 24;
constexpr int max_width = 600;

int beam_width(const Evidence& evidence, const Given& given) {
  const int slots_left = std::max(1, evidence.size() - static_cast<int>(given.kept.size()));
  return std::clamp((given.kept.empty() ? positions_of_first_reading : positions_of_correction) / slots_left,
                    least_width, max_width);
}

}  // namespace

Task<Page> read_page(cv::Mat colour, SheetNetworks networks, const Handwriting& handwriting) {
  const Photo ink(ink_of(colour));
  Table table = co_await find_table(ink, networks.finder);
  if (table.empty()) {
    throw Error(ErrorCode::no_scoresheet,
                "There is no table of moves in this picture. Take it from above, with the sheet filling the frame.");
  }
  std::vector<PageCell> cells = co_await recognise_page(ink, table, networks.recogniser, handwriting);
  co_return Page{std::move(table), std::move(cells)};
}

bool has_languages(const Sheet& sheet) { return !sheet.languages[0].empty() && !sheet.languages[1].empty(); }

void narrow_languages(Sheet& sheet, const MovePrior& prior, const Given& given) {
  for (size_t copy = 0; copy < 2; ++copy) {
    std::vector<Language>& candidates = sheet.languages[copy];
    if (sheet.copies[copy].empty() && candidates.empty()) candidates = {english};
    if (candidates.empty()) candidates = plausible_languages(sheet.copies[copy]);
    candidates = rank_languages(sheet.copies[copy], candidates, prior, given);
  }
}

SheetReading read_on(const Sheet& sheet, const MovePrior& prior, const Given& given, DecoderParts parts) {
  const MovePrior uniform;
  const MovePrior& used = parts.prior ? prior : uniform;
  Evidence evidence(sheet.copies[0], sheet.copies[1], {sheet.languages[0].at(0), sheet.languages[1].at(0)}, parts);
  const GameLattice lattice = search_games(evidence, used, given, parts.beam ? beam_width(evidence, given) : 1, parts);
  return reading_of(best_line(lattice), evidence, used, given);
}

}  // namespace chesslens
