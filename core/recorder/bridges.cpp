#include "bridges.hpp"

#include <algorithm>
#include <unordered_map>

namespace chesslens {

namespace {

constexpr size_t most_plies = 14;
constexpr size_t beam_width = 96;
constexpr size_t most_bridges = 8;
constexpr float most_residue_cost = 7;
constexpr float one_order_cost = 4.6F;  // a hundred to one
constexpr float prior_share_in_beam = 0.4F;

struct Path {
  Stage stage;
  std::vector<Move> moves;
  Squares targets = 0;
  float prior_cost = 0;
  float lead_cost = one_order_cost;  // over the next best path to the same position
};

// Only a piece that has left its square, or has already moved, moves.
std::vector<Path> extended(std::span<const Path> paths, Squares suspect, const MovePrior& prior) {
  std::vector<Path> longer;
  std::unordered_map<std::uint64_t, size_t> places;
  for (const Path& path : paths) {
    const std::vector<MoveFacts> moves = facts_of_legal_moves(path.stage.position);
    const std::vector<float> costs = prior.costs(path.stage.position, path.stage.recent, moves);
    for (size_t index = 0; index < moves.size(); ++index) {
      const Move move = moves[index].move;
      if (((suspect | path.targets) & bit(move.from)) == 0) continue;
      Path next{path.stage.after(move), path.moves, path.targets | bit(move.to), path.prior_cost + costs[index],
                path.lead_cost};
      next.moves.push_back(move);
      const auto [place, is_new] = places.try_emplace(next.stage.position.hash(), longer.size());
      if (is_new) {
        longer.push_back(std::move(next));
        continue;
      }
      Path& held = longer[place->second];
      if (next.prior_cost < held.prior_cost) std::swap(held, next);
      held.lead_cost = std::min(held.lead_cost, next.prior_cost - held.prior_cost);
    }
  }
  return longer;
}

template <typename Cost>
void keep_cheapest(std::vector<Path>& paths, size_t count, Cost cost) {
  std::vector<std::pair<float, size_t>> ranks;
  ranks.reserve(paths.size());
  for (const Path& path : paths) ranks.emplace_back(cost(path), ranks.size());
  std::ranges::sort(ranks);
  std::vector<Path> kept;
  for (const auto& [cost, index] : std::span(ranks).first(std::min(count, ranks.size())))
    kept.push_back(std::move(paths[index]));
  paths = std::move(kept);
}

}  // namespace

std::vector<Bridge> find_bridges(const Stage& from, const Misfit& misfit, const MovePrior& prior) {
  // A ply puts two squares right, as a rule, and a few more plies may be detours.
  const auto wrong_squares = static_cast<size_t>(misfit.residue(from.position) / most_misfit);
  if (wrong_squares > 2 * most_plies) return {};
  size_t longest = std::min(most_plies, wrong_squares + 4);
  std::vector<Path> paths{{from, {}}};
  std::vector<Path> arrived;
  for (size_t length = 1; length <= longest; ++length) {
    paths = extended(paths, misfit.suspect_squares(), prior);
    keep_cheapest(paths, beam_width, [&](const Path& path) {
      return misfit.so_far(path.stage.position, path.targets) + prior_share_in_beam * path.prior_cost;
    });
    for (const Path& path : paths) {
      if (length < fewest_plies_of_bridge || misfit.residue(path.stage.position) > most_residue_cost) continue;
      arrived.push_back(path);
      longest = std::min(longest, length + 2);
    }
  }
  const auto cost = [&](const Path& path) { return misfit.of(path.stage.position, path.targets) + path.prior_cost; };
  keep_cheapest(arrived, most_bridges, cost);
  std::vector<Bridge> bridges;
  bridges.reserve(arrived.size());
  for (const Path& path : arrived) bridges.push_back({path.moves, cost(path) - cost(arrived[0]), false});
  if (!bridges.empty())
    bridges[0].one_order =
        arrived[0].lead_cost >= one_order_cost && (bridges.size() == 1 || bridges[1].cost >= one_order_cost);
  return bridges;
}

}  // namespace chesslens
