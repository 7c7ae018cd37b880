#include "game_search.hpp"

#include <algorithm>
#include <map>

#include "bridges.hpp"

namespace chesslens {

namespace {

constexpr size_t beam_width = 48;
constexpr float beam_cost = 25;
constexpr size_t first_plies_of_pairs = 10;
// Club players stray from the games that the prior knows.
constexpr float prior_share = 0.5F;
constexpr float unseen_ply_cost = 3;
// By the number of plies. A longer way back is no takeback: the pieces are being set up again.
constexpr std::array<float, 5> takeback_cost{0, 5, 9, 11, 12};
// The same, with another ply in their place. The last ply is amended whenever a piece is slid.
constexpr std::array<float, 3> amendment_cost{0, 4, 11};
// A line that leaves more than a square unexplained is lost.
constexpr float most_residue_cost = 11;
constexpr float most_residue_of_own_squares_cost = 7;
constexpr size_t most_bridged_lines = 2;
// A bridge starts just ahead of the line that waits, so that the next frame decides between them.
constexpr float bridge_lead_cost = 1;
constexpr float near_rival_cost = 3;
constexpr float least_change_of_takeback = 0.5F;

enum class Way : std::uint8_t { plays, unfinished, outlier };

// A line with what is needed to go on from it.
struct Source {
  const Line* line;
  std::vector<Stage> stages;  // now, a ply ago, and so on, as far as it may be taken back
  Misfit misfit;
};

// Takes some plies back and plays some.
struct Step {
  const Source* source;
  float cost;
  Way way = Way::plays;
  size_t back = 0;
  std::vector<Move> moves{};
  std::vector<float> prior_cost{};
  Guess guess = Guess::none;
};

Source source_of(const Line& line, const Position& start, const FrameEvidence& frame, bool live) {
  size_t kept = line.plies.size();
  for (; kept > 0 && line.plies.size() - kept + 1 < takeback_cost.size(); --kept) {
    const Ply& ply = line.plies[kept - 1];
    if (ply.standing != Standing::read && (!live || frame.change[ply.move.to] < least_change_of_takeback)) break;
  }
  std::vector stages{stage_after(start, std::span(line.plies).first(kept))};
  for (const Ply& ply : std::span(line.plies).subspan(kept)) stages.insert(stages.begin(), stages[0].after(ply.move));
  const Misfit misfit(stages[0].position, line.unexplained_change, frame);
  return {&line, std::move(stages), misfit};
}

// The steps that come within the beam, without the priors of their moves.
class Steps {
 public:
  void add_all(const Source& source) {
    const Misfit& misfit = source.misfit;
    const Position& now = source.stages[0].position;
    add({&source, misfit.of(now, 0)});
    add({&source, misfit.of_unfinished(), Way::unfinished});
    add({&source, misfit.of_outlier(), Way::outlier});
    add_plies(source);
    float refund = 0;
    for (size_t back = 1; back < source.stages.size(); ++back) {
      const Position& earlier = source.stages[back].position;
      refund += source.line->plies.end()[-static_cast<int>(back)].prior_cost;
      add({&source, misfit.of(earlier, 0) + takeback_cost[back], Way::plays, back});
      if (back >= amendment_cost.size()) continue;
      for (const Move move : earlier.legal_moves()) {
        const Position after = earlier.after(move);
        if (changed_squares(now, after) != 0)
          add({&source, misfit.of(after, 0) + amendment_cost[back] - std::min(refund, amendment_cost[back] / 2),
               Way::plays, back},
              {move});
      }
    }
  }

  std::vector<Step> take() {
    std::ranges::stable_sort(steps_, {}, &Step::cost);
    if (steps_.size() > 4 * beam_width) steps_.erase(steps_.begin() + 4 * beam_width, steps_.end());
    return std::move(steps_);
  }

 private:
  void add_plies(const Source& source) {
    const Position& now = source.stages[0].position;
    std::vector<std::pair<float, Move>> firsts;
    for (const Move move : now.legal_moves()) {
      const Position after = now.after(move);
      add({&source, source.misfit.of(after, bit(move.to))}, {move});
      firsts.emplace_back(source.misfit.so_far(after, bit(move.to)), move);
    }
    std::ranges::sort(firsts);
    for (const auto& [cost, first] : std::span(firsts).first(std::min(firsts.size(), first_plies_of_pairs))) {
      const Position between = now.after(first);
      for (const Move second : between.legal_moves())
        add({&source, source.misfit.of(between.after(second), bit(first.to) | bit(second.to)) + unseen_ply_cost},
            {first, second});
    }
  }

  void add(Step step, std::initializer_list<Move> moves = {}) {
    step.cost += step.source->line->cost;
    least_ = std::min(least_, step.cost);
    if (step.cost > least_ + beam_cost) return;
    step.moves = moves;
    steps_.push_back(std::move(step));
  }

  std::vector<Step> steps_;
  float least_ = 1e9F;
};

void add_priors(std::vector<Step>& steps, const MovePrior& prior) {
  std::map<std::pair<std::uint64_t, std::optional<Move>>, std::map<Move, float>> known;
  for (Step& step : steps) {
    Stage stage = step.source->stages[step.back];
    for (const Move move : step.moves) {
      std::map<Move, float>& costs = known[{stage.position.hash(), stage.recent.last}];
      if (costs.empty()) {
        const std::vector<MoveFacts> moves = facts_of_legal_moves(stage.position);
        const std::vector<float> all = prior.costs(stage.position, stage.recent, moves);
        for (size_t index = 0; index < moves.size(); ++index) costs[moves[index].move] = prior_share * all[index];
      }
      step.cost += step.prior_cost.emplace_back(costs[move]);
      stage = stage.after(move);
    }
  }
  std::ranges::stable_sort(steps, {}, &Step::cost);
}

Position reached_by(const Step& step) {
  Position position = step.source->stages[step.back].position;
  for (const Move move : step.moves) position = position.after(move);
  return position;
}

bool fits(const Step& step) {
  if (step.way != Way::plays) return step.way == Way::unfinished;
  return step.source->misfit.residue(reached_by(step)) <= most_residue_cost;
}

void add_bridges(std::vector<Step>& steps, std::span<const Source> sources, const MovePrior& prior) {
  const float least = steps[0].cost - bridge_lead_cost;
  for (const Source& source : sources.first(std::min(sources.size(), most_bridged_lines))) {
    for (auto& [moves, cost, one_order] : find_bridges(source.stages[0], source.misfit, prior)) {
      const std::vector<float> no_priors(moves.size());
      steps.push_back({&source, least + source.line->cost + prior_share * cost, Way::plays, 0, std::move(moves),
                       no_priors, one_order ? Guess::one_order : Guess::open});
    }
  }
  std::ranges::stable_sort(steps, {}, &Step::cost);
}

Line line_after(const Step& step, const FrameEvidence& frame, int index) {
  const Misfit& misfit = step.source->misfit;
  const Position reached = reached_by(step);
  Line line = *step.source->line;
  line.cost = step.cost;
  if (fits(step)) line.explained = index + 1;
  line.plies.resize(line.plies.size() - step.back);
  const bool far_fetched =
      line.explained <= index && misfit.residue_of_changes(reached) > most_residue_of_own_squares_cost;
  Squares targets = 0;
  for (size_t number = 0; number < step.moves.size(); ++number) {
    Ply& ply = line.plies.emplace_back(Ply{step.moves[number], index, {}, step.prior_cost[number]});
    if (number + 1 == step.moves.size()) ply.time_ms = frame.time_ms;
    if (number == 0) ply.guess = far_fetched ? Guess::open : step.guess;
    ply.doubtful = far_fetched || step.guess == Guess::open;
    targets |= bit(ply.move.to);
  }
  line.unexplained_change =
      step.way == Way::plays ? misfit.unexplained_change_after(reached, targets) : misfit.unexplained_change();
  return line;
}

// Nothing shows what a pawn became but how the piece moves afterwards.
bool is_open_promotion(const Position& start, std::vector<Ply> plies, size_t ply) {
  const Kind chosen = plies[ply].move.promotion;
  return chosen != no_kind && std::ranges::any_of(std::array{knight, bishop, rook, queen}, [&](Kind other) {
           plies[ply].move.promotion = other;
           return other != chosen && is_legal_game(start, plies);
         });
}

}  // namespace

std::vector<Line> advance_lines(std::span<const Line> lines, const GameRules& rules, const FrameEvidence& frame,
                                int index, bool live) {
  std::vector<Source> sources;
  sources.reserve(lines.size());
  Steps all;
  for (const Line& line : lines) all.add_all(sources.emplace_back(source_of(line, rules.start, frame, live)));
  std::vector<Step> steps = all.take();
  add_priors(steps, rules.prior);
  if (!fits(steps[0])) add_bridges(steps, sources, rules.prior);

  std::vector<Line> next;
  std::map<std::uint64_t, size_t> places;
  for (const Step& step : steps) {
    if (next.size() == beam_width || step.cost > steps[0].cost + beam_cost) break;
    Line line = line_after(step, frame, index);
    line.cost -= steps[0].cost;
    // No later frame can tell two lines apart that have reached one position.
    const auto [place, is_new] = places.try_emplace(reached_by(step).hash(), next.size());
    if (is_new) {
      next.push_back(std::move(line));
    } else if (Line& held = next[place->second]; line.cost - held.cost < near_rival_cost) {
      if (const size_t fork = shared_moves(held.plies, line.plies); fork < held.plies.size())
        held.plies[fork].doubtful = true;
    }
  }
  return next;
}

bool has_near_rival(std::span<const Line> lines, size_t ply) {
  return std::ranges::any_of(lines, [&](const Line& rival) {
    return rival.cost < near_rival_cost && shared_moves(lines[0].plies, rival.plies) == ply;
  });
}

std::vector<int> doubtful_plies(std::span<const Line> lines, const Position& start) {
  const Line& best = lines[0];
  std::vector<int> doubtful;
  const size_t known = best.known();
  for (size_t ply = 0; ply < known; ++ply) {
    const Ply& played = best.plies[ply];
    if (played.standing == Standing::confirmed) continue;
    if (played.doubtful || has_near_rival(lines, ply) ||
        (played.move.promotion != no_kind && is_open_promotion(start, best.plies, ply)))
      doubtful.push_back(static_cast<int>(ply));
  }
  return doubtful;
}

}  // namespace chesslens
