#include "sheet_reading.hpp"

#include <algorithm>
#include <functional>

#include "core/chess/fen.hpp"

namespace chesslens {

namespace {

constexpr size_t max_alternatives = 4;

// What ink and prior alone have against each legal move.
std::map<Move, float> local_costs(int slot, const Position& position, const RecentMoves& recent, Evidence& evidence,
                                  const MovePrior& prior) {
  const std::vector<MoveFacts> moves = facts_of_legal_moves(position);
  const std::vector<float> priors = prior.costs(position, recent, moves);
  std::map<Move, float> costs;
  for (size_t index = 0; index < moves.size(); ++index) {
    const float ink = slot == GameLattice::no_slot ? 0 : evidence.move_cost(slot, moves[index]);
    costs[moves[index].move] = ink + priors[index];
  }
  return costs;
}

double share_of(const BestLine::Ply& ply, Move move) { return ply.shares.contains(move) ? ply.shares.at(move) : 0; }

// By their share of the lattice, and by ink and prior alone for moves that it lost.
std::vector<std::string> alternatives(const BestLine::Ply& ply, const Position& position,
                                      const std::map<Move, float>& rivals) {
  constexpr double weight_outside_lattice = 0.05;
  std::vector<std::pair<double, Move>> ranked;
  ranked.reserve(rivals.size());
  for (const auto& [move, cost] : rivals)
    ranked.emplace_back(share_of(ply, move) + weight_outside_lattice * std::exp(-cost), move);
  std::ranges::sort(ranked, std::greater());
  ranked.resize(std::min(ranked.size(), max_alternatives));
  std::vector<std::string> sans;
  sans.reserve(ranked.size());
  for (const auto& [weight, move] : ranked) sans.push_back(to_san(position, move));
  return sans;
}

std::pair<std::vector<ReadMove>, std::vector<Support>> read_moves(std::vector<BestLine::Ply> plies, Evidence& evidence,
                                                                  const MovePrior& prior, const Given& given) {
  while (plies.size() < given.kept.size()) plies.push_back({given.kept[plies.size()].move, GameLattice::no_slot, {}});
  std::vector<ReadMove> moves;
  std::vector<Support> supports;
  Position position = given.start;
  RecentMoves recent;
  int next_slot = 0;
  for (const BestLine::Ply& ply : plies) {
    const MoveFacts facts = facts_of(position, ply.move);
    std::map<Move, float> rivals = local_costs(ply.slot, position, recent, evidence, prior);
    const float own_cost = rivals.extract(ply.move).mapped();
    float rival_cost = INFINITY;
    for (const auto& [move, cost] : rivals) rival_cost = std::min(rival_cost, cost);

    const KeptMove* kept = moves.size() < given.kept.size() ? &given.kept[moves.size()] : nullptr;
    ReadMove& read = moves.emplace_back();
    read.move = ply.move;
    read.san = to_san(position, ply.move);
    read.alternatives = kept && !kept->alternatives.empty() ? kept->alternatives : alternatives(ply, position, rivals);
    supports.push_back({{}, share_of(ply, ply.move), rival_cost - own_cost, {}, ply.slot == next_slot});
    if (kept) supports.back().kept_confidence = kept->confidence;
    if (ply.slot != GameLattice::no_slot) {
      read.cell = evidence.cell_read(ply.slot, facts);
      read.text = evidence.text(ply.slot);
      if (read.cell) {
        read.spelling = evidence.spelling(ply.slot, read.cell->copy, facts);
        supports.back().ink_cost = evidence.written_cost(ply.slot, facts);
      }
      evidence.rest(ply.slot);
      next_slot = ply.slot + 1;
    }
    position = position.after(ply.move);
    recent = recent.then(ply.move);
    read.fen = to_fen(position);
  }
  return {std::move(moves), std::move(supports)};
}

}  // namespace

SheetReading reading_of(const BestLine& line, Evidence& evidence, const MovePrior& prior, const Given& given) {
  SheetReading reading;
  auto [moves, supports] = read_moves(line.plies, evidence, prior, given);
  reading.moves = std::move(moves);
  for (int slot = line.unread_slot; slot < evidence.size() && !given.ended; ++slot) {
    const std::string text = evidence.text(slot);
    if (text.empty()) continue;
    reading.unread += ' ' + text;
    if (!reading.first_unread) reading.first_unread = evidence.first_cell(slot);
  }
  std::vector<double> chances = confidences(supports);
  // A game that breaks off has often gone wrong just before.
  if (!reading.unread.empty() && chances.size() > given.kept.size()) chances.back() *= even_odds;
  const std::vector<DoubtFeatures> features = doubt_features(supports);
  for (size_t ply = 0; ply < chances.size(); ++ply) {
    reading.moves[ply].confidence = chances[ply];
    reading.moves[ply].doubt_features = features[ply];
  }
  return reading;
}

}  // namespace chesslens
