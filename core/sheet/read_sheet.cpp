#include "read_sheet.hpp"

#include <algorithm>

#include "core/chess/move_text.hpp"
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
  const int slots_left = std::max(1, evidence.size() - static_cast<int>(given.confirmed.size()));
  return std::clamp((given.confirmed.empty() ? positions_of_first_reading : positions_of_correction) / slots_left,
                    least_width, max_width);
}

// The same piece's move if it still can be made, or else another that is written alike.
std::optional<Move> carried_over(const Position& position, const MoveFacts& old) {
  std::vector<Move> alike;
  for (const MoveFacts& facts : facts_of_legal_moves(position)) {
    if (facts.kind != old.kind || facts.move.to != old.move.to || facts.move.promotion != old.move.promotion) continue;
    if (facts.move == old.move) return facts.move;
    const bool same_file = facts.move.from % 8 == old.move.from % 8;
    if (facts.castles == old.castles && (same_file || old.kind != pawn)) alike.push_back(facts.move);
  }
  return alike.size() == 1 ? std::optional(alike[0]) : std::nullopt;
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

Transcript read_game(Sheet& sheet, const MovePrior& prior, DecoderParts parts) {
  for (size_t copy = 0; copy < 2; ++copy) {
    std::vector<Language>& candidates = sheet.languages[copy];
    if (sheet.copies[copy].empty() && candidates.empty()) candidates = {english};
    if (candidates.empty()) candidates = plausible_languages(sheet.copies[copy]);
    candidates = rank_languages(sheet.copies[copy], candidates, prior, sheet.given);
  }
  const MovePrior uniform;
  const MovePrior& used = parts.prior ? prior : uniform;
  Evidence evidence(sheet.copies[0], sheet.copies[1], {sheet.languages[0][0], sheet.languages[1][0]}, parts);
  const GameLattice lattice =
      search_games(evidence, used, sheet.given, parts.beam ? beam_width(evidence, sheet.given) : 1, parts);
  return transcribe(best_line(lattice), evidence, used, sheet.given);
}

void correct(Sheet& sheet, std::span<const std::string> moves, int ply, const std::optional<std::string>& typed) {
  if (ply < 0 || ply > static_cast<int>(moves.size())) {
    throw Error(ErrorCode::invalid_argument,
                "`ply` must be from 0 to " + std::to_string(moves.size()) + ", which appends a move.");
  }
  const std::vector<MoveFacts> old = replay(sheet.given.start, moves);
  Given given{sheet.given.start, {}, !typed};
  Position position = given.start;
  const auto confirm = [&](Move move) { position = position.after(given.confirmed.emplace_back(move)); };
  for (const MoveFacts& facts : std::span(old).first(ply)) confirm(facts.move);
  if (typed) {
    confirm(parse_move(position, *typed, sheet.languages[0].at(0)));
    const size_t confirmed_before = std::min(sheet.given.confirmed.size(), old.size());
    while (given.confirmed.size() < confirmed_before) {
      const std::optional<Move> move = carried_over(position, old[given.confirmed.size()]);
      if (!move) break;
      confirm(*move);
    }
    given.ended = sheet.given.ended && given.confirmed.size() == confirmed_before;
  }
  sheet.given = given;
}

}  // namespace chesslens
