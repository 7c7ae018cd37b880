#include "transcript.hpp"

#include <algorithm>
#include <functional>

#include "core/chess/fen.hpp"
#include "core/chess/pgn.hpp"
#include "core/vision/odds.hpp"

namespace chesslens {

namespace {

constexpr size_t max_alternatives = 4;
// The true game may have left the beam, and then the best that is left shows by fitting its ink badly.
constexpr double even_odds_ink_nats = 7;
constexpr double ink_nats_per_logit = 1.5;
constexpr double most_confidence_unread = 0.5;
constexpr double doubtful_below = 0.97;
constexpr double marked_below = 0.5;

// By their share of the lattice, and by ink and prior alone for moves that it lost.
std::vector<std::string> alternatives(const BestLine::Ply& ply, const Position& position, const RecentMoves& recent,
                                      Evidence& evidence, const MovePrior& prior) {
  constexpr double weight_outside_lattice = 0.05;
  const std::vector<MoveFacts> moves = facts_of_legal_moves(position);
  const std::vector<float> priors = prior.nats(position, recent, moves);
  std::vector<std::pair<double, Move>> ranked;
  for (size_t index = 0; index < moves.size(); ++index) {
    const Move move = moves[index].move;
    if (move == ply.move) continue;
    const float ink = ply.slot == GameLattice::no_slot ? 0 : evidence.move_nats(ply.slot, moves[index]);
    const double share = ply.shares.contains(move) ? ply.shares.at(move) : 0;
    ranked.emplace_back(share + weight_outside_lattice * std::exp(-ink - priors[index]), move);
  }
  std::ranges::sort(ranked, std::greater());
  ranked.resize(std::min(ranked.size(), max_alternatives));
  std::vector<std::string> sans;
  sans.reserve(ranked.size());
  for (const auto& [weight, move] : ranked) sans.push_back(to_san(position, move));
  return sans;
}

std::vector<ReadMove> read_moves(std::vector<BestLine::Ply> plies, Evidence& evidence, const MovePrior& prior,
                                 const Given& given) {
  while (plies.size() < given.confirmed.size())
    plies.push_back({given.confirmed[plies.size()], GameLattice::no_slot, {}});
  std::vector<ReadMove> moves;
  Position position = given.start;
  RecentMoves recent;
  for (const BestLine::Ply& ply : plies) {
    const MoveFacts facts = facts_of(position, ply.move);
    ReadMove& read = moves.emplace_back();
    read.move = ply.move;
    read.san = to_san(position, ply.move);
    read.confirmed = moves.size() <= given.confirmed.size();
    read.alternatives = alternatives(ply, position, recent, evidence, prior);
    if (ply.slot != GameLattice::no_slot) {
      read.cell = evidence.cell_read(ply.slot, facts);
      read.text = evidence.text(ply.slot);
      if (read.cell) read.spelling = evidence.spelling(ply.slot, read.cell->copy, facts);
    }
    if (!read.confirmed) {
      const double fit =
          read.cell ? sigmoid((even_odds_ink_nats - evidence.written_nats(ply.slot, facts)) / ink_nats_per_logit)
                    : most_confidence_unread;
      read.confidence = std::min(1.0, ply.shares.at(ply.move)) * fit;
    }
    if (ply.slot != GameLattice::no_slot) evidence.rest(ply.slot);
    position = position.after(ply.move);
    recent = recent.then(ply.move);
    read.fen = to_fen(position);
  }
  return moves;
}

// By the chance of being the first wrong move, since fixing that one often mends those after it.
std::vector<int> doubtful_plies(const std::vector<ReadMove>& moves) {
  std::vector<int> plies;
  std::vector<double> first_wrong;
  double right_so_far = 1;
  for (const ReadMove& move : moves) {
    if (move.confidence < doubtful_below) plies.push_back(static_cast<int>(first_wrong.size()));
    first_wrong.push_back(right_so_far * (1 - move.confidence));
    right_so_far *= move.confidence;
  }
  std::ranges::stable_sort(plies, std::greater(), [&](int ply) { return first_wrong[ply]; });
  return plies;
}

std::string comment_on(const ReadMove& move) {
  if (move.confirmed) return "";
  if (!move.cell) return "inferred";
  return move.confidence < marked_below ? "doubtful" : "";
}

}  // namespace

Transcript transcribe(const BestLine& line, Evidence& evidence, const MovePrior& prior, const Given& given) {
  Transcript transcript;
  transcript.moves = read_moves(line.plies, evidence, prior, given);
  std::string unread;
  for (int slot = line.unread_slot; slot < evidence.size() && !given.ended; ++slot) {
    const std::string text = evidence.text(slot);
    if (text.empty()) continue;
    unread += ' ' + text;
    if (!transcript.first_unread) transcript.first_unread = evidence.first_cell(slot);
  }
  if (!transcript.moves.empty() && !transcript.moves.back().confirmed) {
    transcript.moves.back().confidence *= unread.empty() ? std::min(1.0, line.stop_share) : marked_below;
  }
  transcript.doubtful = doubtful_plies(transcript.moves);

  if (!unread.empty()) transcript.warnings.emplace_back("stopped-early");
  if (transcript.moves.empty()) transcript.warnings.emplace_back("no-moves");
  std::vector<PgnMove> commented;
  commented.reserve(transcript.moves.size());
  for (const ReadMove& move : transcript.moves) commented.push_back({move.move, comment_on(move)});
  if (std::ranges::any_of(transcript.moves, [](const ReadMove& move) { return !move.cell && !move.confirmed; })) {
    transcript.warnings.emplace_back("moves-inferred");
  }
  transcript.pgn =
      to_pgn(given.start, commented,
             unread.empty() ? "" : "The game could not be followed further. The cells left read:" + unread);
  return transcript;
}

}  // namespace chesslens
