#include "starts.hpp"

#include <algorithm>
#include <set>

#include "core/chess/fen.hpp"
#include "core/chess/setup.hpp"
#include "misfit.hpp"
#include "network_reader.hpp"

namespace chesslens {

namespace {

constexpr size_t most_starts = 32;
constexpr float most_start_cost = 12;
constexpr float mirror_cost = 3.75F;
constexpr float open_sides_swapped_cost = 1;
constexpr float sides_swapped_cost = 8;
constexpr float unlike_known_cost = 8;
constexpr float impossible_cost = 1e4;
constexpr float king_and_queen_swapped_cost = 5;  // for each side
// For one in particular of the 960.
constexpr float chess960_cost = 11;
// A strange set has its pieces misnamed all alike, so shapes alone never rule out the usual position. Moves do.
constexpr float most_lead_over_usual_cost = 2;

Placement set_up_with(std::string_view black_rank, std::string_view white_rank) {
  Placement placement = from_fen(start_fen).placement();
  for (int file = 0; file < 8; ++file) {
    placement[file] = coloured(black_rank[file], Colour::black);
    placement[56 + file] = white_rank[file];
  }
  return placement;
}

const std::array<Placement, 3>& swapped_set_ups() {
  constexpr std::string_view usual = "RNBQKBNR";
  constexpr std::string_view swapped = "RNBKQBNR";
  static const std::array all{set_up_with(swapped, usual), set_up_with(usual, swapped), set_up_with(swapped, swapped)};
  return all;
}

// With their costs. They have the same sides on the same squares, and the usual one comes first.
using Positions = std::vector<std::pair<Position, float>>;

Positions all_set_ups() {
  Positions all{{from_fen(start_fen), 0}};
  for (const Placement& placement : swapped_set_ups()) {
    const Position position = position_of({placement});
    const int sides_swapped = std::popcount(changed_pieces(position, all[0].first)) / 2;
    all.emplace_back(position, king_and_queen_swapped_cost * static_cast<float>(sides_swapped));
  }
  std::string rank = "BBKNNQRR";
  const Placement standard = all[0].first.placement();
  do {
    const Placement placement = set_up_with(rank, rank);
    if (is_chess960_start(placement) && placement != standard)
      all.emplace_back(position_of({placement}), chess960_cost);
  } while (std::ranges::next_permutation(rank).found);
  return all;
}

float misfit_of_kinds(const Position& position, const FrameEvidence& frame) {
  float cost = 0;
  for (Squares pieces = position.occupied(); pieces != 0;) {
    const int square = pop_square(pieces);
    cost += (*frame.kinds)[square][position.kind_on(square)];
  }
  return cost;
}

std::vector<Line> starts_among(const Positions& positions, const FirstSight& sight) {
  const FrameEvidence on_grid = evidence_from(sight.odds);
  std::vector<Line> starts;
  // Each of the usual position's lines, with its cost apart from the kinds of the pieces.
  std::vector<std::pair<size_t, float>> usual;
  for (const Symmetry symmetry : all_symmetries()) {
    const FrameEvidence frame = symmetry.in_game(on_grid);
    const float sides = misfit_on(~Squares{0}, positions[0].first, frame);
    if (!symmetry.mirrored && !symmetry.sides_swapped) usual.emplace_back(starts.size(), sides);
    for (const auto& [position, cost] : positions)
      starts.push_back({{position, symmetry, 0, Basis::unusual},
                        sight.cost_of(symmetry) + sides + cost + misfit_of_kinds(position, frame)});
  }
  const Line best = std::ranges::min(starts, {}, &Line::cost);
  const float best_sides = misfit_on(~Squares{0}, best.start.position, best.start.symmetry.in_game(on_grid));
  for (const auto& [index, sides] : usual) {
    starts[index].start.basis = Basis::usual;
    if (sight.cost_of(starts[index].start.symmetry) < impossible_cost)
      starts[index].cost =
          std::min(starts[index].cost, best.cost + most_lead_over_usual_cost + std::max(0.0F, sides - best_sides));
  }
  return likeliest_starts(std::move(starts));
}

}  // namespace

float FirstSight::cost_of(Symmetry symmetry) const {
  if (known && (is_certain || symmetry == *known)) {
    const bool lies_so = symmetry.corner == known->corner && symmetry.mirrored == known->mirrored;
    if (!lies_so) return impossible_cost;
    return symmetry.sides_swapped ? open_sides_swapped_cost : 0;
  }
  // In a mirror, a8 is the next corner round.
  const double colours = std::ranges::max(hints.view) - hints.view[symmetry.corner ^ (symmetry.mirrored ? 1 : 0)];
  const float sides = sides_are_open ? open_sides_swapped_cost : sides_swapped_cost;
  // Only the colours tell a mirror from swapped kings and queens, so none is claimed against them.
  const double turn = symmetry.mirrored ? mirror_cost + 2 * colours : colours;
  return static_cast<float>(turn) + (known ? unlike_known_cost : 0) + (symmetry.sides_swapped ? sides : 0);
}

std::vector<Symmetry> all_symmetries() {
  std::vector<Symmetry> all;
  all.reserve(16);
  for (int bits = 0; bits < 16; ++bits)
    all.push_back({static_cast<std::uint8_t>(bits & 3), (bits & 4) != 0, (bits & 8) != 0});
  return all;
}

std::vector<Line> likeliest_starts(std::vector<Line> starts) {
  if (starts.empty()) return {};
  const float least = std::ranges::min(starts, {}, &Line::cost).cost;
  std::erase_if(starts, [&](const Line& line) { return line.cost > least + most_start_cost; });
  std::ranges::stable_sort(starts, {}, &Line::cost);
  std::vector<Line> kept;
  std::set<std::pair<Placement, bool>> at_home;
  for (Line& line : starts) {
    const auto& [position, symmetry, doubtful, basis, may_be_turned] = line.start;
    const Placement placement = position.placement();
    Placement on_grid{};
    for (int square = 0; square < 64; ++square) on_grid[symmetry.grid_square(square)] = placement[square];
    // A mirror's game is the same as one with both kings and queens swapped, and no move would tell them apart.
    if (kept.size() == most_starts ||
        (basis != Basis::seen && !at_home.emplace(on_grid, symmetry.sides_swapped).second))
      continue;
    line.cost -= least;
    kept.push_back(std::move(line));
  }
  return kept;
}

std::vector<Line> starts_from(const Position& position, const FirstSight& sight) {
  return starts_among({{position, 0}}, sight);
}

std::vector<Line> set_up_starts(const FirstSight& sight) {
  static const Positions set_ups = all_set_ups();
  return starts_among(set_ups, sight);
}

bool has_king_and_queen_swapped(const Placement& placement) {
  return std::ranges::count(swapped_set_ups(), placement) > 0;
}

}  // namespace chesslens
