#include "transcript.hpp"

#include <algorithm>
#include <set>

#include "core/chess/pgn.hpp"

namespace chesslens {

namespace {

std::vector<Mark> marks_of(const ReadMove& move) {
  if (move.confirmed || (move.cell && move.confidence >= doubtful_below)) return {};
  return {move.cell ? Mark::doubtful : Mark::inferred};
}

std::vector<SheetWarning> warnings_of(const SheetReading& reading, const Sheet& sheet) {
  std::vector<SheetWarning> warnings;
  if (reading.stop) warnings.push_back(SheetWarning::stopped_early);
  if (reading.moves.empty()) warnings.push_back(SheetWarning::no_moves);
  if (std::ranges::any_of(reading.moves, [](const ReadMove& move) { return !move.cell && !move.confirmed; }))
    warnings.push_back(SheetWarning::moves_inferred);
  if (sheet.copies_differ) warnings.push_back(SheetWarning::copies_differ);
  for (const SheetWarning warning : {SheetWarning::moves_missing, SheetWarning::illegal_move}) {
    if (std::ranges::count(reading.faults, warning, &SheetFault::warning) > 0) warnings.push_back(warning);
  }
  if (sheet.skips_pages) warnings.push_back(SheetWarning::page_skipped);
  return warnings;
}

std::string cause_of(const SheetFault& fault) {
  if (fault.warning == SheetWarning::moves_missing) return "Moves are missing from the sheet.";
  return "The sheet has " + fault.text + ", which is illegal.";
}

std::optional<GameResult> result_of(const Sheet& sheet, const Position& last) {
  if (const std::optional<ForcedResult> forced = forced_result(last)) return forced->result;
  std::set<GameResult> written(sheet.results[0].begin(), sheet.results[0].end());
  if (!sheet.copies_differ) written.insert(sheet.results[1].begin(), sheet.results[1].end());
  return written.size() == 1 ? std::optional(*written.begin()) : std::nullopt;
}

std::string pgn_of(const Transcript& reading, const Position& start) {
  PgnGame game{start};
  if (reading.result) game.tags.emplace_back("Result", code_of(*reading.result));
  for (const ReadMove& move : reading.moves) game.moves.push_back({move.move, marks_of(move)});
  for (const SheetFault& fault : reading.faults) {
    if (fault.ply < std::ssize(game.moves)) game.moves[fault.ply].comment = cause_of(fault);
  }
  if (const std::optional<Stop>& stop = reading.stop) {
    game.comment = "The game could not be followed further.";
    if (stop->fault) game.comment += ' ' + cause_of(*stop->fault);
    if (!stop->unread.empty()) game.comment += " The cells left read:" + stop->unread;
  }
  return to_pgn(game);
}

}  // namespace

Transcript transcribe(SheetReading reading, const Sheet& sheet, const Position& start, std::span<const size_t> in_force,
                      std::span<const size_t> dormant) {
  Transcript transcript{std::move(reading)};
  std::vector<ReadMove>& moves = transcript.moves;
  for (const size_t ply : in_force) {
    moves[ply].confirmed = true;
    moves[ply].confidence = 1;
  }
  for (const size_t ply : dormant) {
    transcript.dormant.push_back(static_cast<int>(ply));
    // The user has said that it is another move.
    if (ply < moves.size()) moves[ply].confidence = std::min(moves[ply].confidence, even_odds);
  }
  std::vector<double> chances(moves.size());
  std::ranges::transform(moves, chances.begin(), &ReadMove::confidence);
  transcript.doubtful = doubtful_plies(chances);
  for (const size_t ply : sure_plies(chances)) moves[ply].sure = true;
  for (const size_t ply : in_force) moves[ply].sure = true;
  std::erase_if(transcript.faults,
                [&](const SheetFault& fault) { return fault.ply < std::ssize(moves) && moves[fault.ply].confirmed; });
  transcript.warnings = warnings_of(transcript, sheet);
  transcript.result = result_of(sheet, position_after(start, kept_game(transcript)));
  transcript.pgn = pgn_of(transcript, start);
  return transcript;
}

}  // namespace chesslens
