#include "lattice.hpp"

#include <algorithm>

namespace chesslens {

namespace {

constexpr size_t most_seeds = 12;
constexpr size_t least_matches = 9;
constexpr int reach = 9;  // a seed on the board is never further than this from a square just outside it
constexpr double least_support_of_another = 0.2;
constexpr double used_beyond_squares = 0.3;
constexpr double perfect_score = 81 + 64;

// What the maps say at every point and square of a grid, so that any 8×8 window of it is quick to score.
class Evidence {
 public:
  Evidence(const Grid& grid, const LocatorMaps& maps) {
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const BoardPoint point{static_cast<double>(x - reach), static_cast<double>(y - reach)};
        if (grid.area_scale(point) <= 0) continue;
        const double strength = maps.probability(LocatorMaps::crossing, grid(point));
        inner_(y, x) = strength * maps.probability(LocatorMaps::inner, grid(point));
        edge_(y, x) = strength - inner_(y, x);
        const ViewPoint centre = grid({point.x + 0.5, point.y + 0.5});
        board_(y, x) = maps.probability(LocatorMaps::board, centre);
        seen_(y, x) = maps.contains(centre) ? 1 : 0;
      }
    }
  }

  // Of the window whose first corner is this point of the grid.
  [[nodiscard]] double support(int left, int top) const {
    const auto sum = [&](const Table& table, int from, int to) {
      double total = 0;
      for (int y = std::max(top + reach + from, 0); y < std::min(top + reach + to, side); ++y) {
        for (int x = std::max(left + reach + from, 0); x < std::min(left + reach + to, side); ++x) total += table(y, x);
      }
      return total;
    };
    const double crossings = sum(inner_, 1, 8) + sum(edge_, 0, 9) - sum(edge_, 1, 8);
    const double on_board = sum(board_, 0, 8);
    const double off_board = sum(seen_, 0, 8) - on_board;
    const double spilt = sum(board_, -1, 9) - on_board;
    return (crossings + on_board - 0.5 * off_board - spilt) / perfect_score;
  }

 private:
  static constexpr int side = 2 * reach + 1;
  using Table = cv::Matx<double, side, side>;
  Table inner_;
  Table edge_;
  Table board_;
  Table seen_;
};

Lattice best_window(const Grid& grid, const LocatorMaps& maps) {
  Lattice best{grid, -1, 0};
  for (const auto& shear : shears) {
    const Evidence evidence(grid * shear, maps);
    for (int top = -8; top <= 0; ++top) {
      for (int left = -8; left <= 0; ++left) {
        const double support = evidence.support(left, top);
        if (support <= best.support) continue;
        const double rival = std::max({evidence.support(left - 1, top), evidence.support(left + 1, top),
                                       evidence.support(left, top - 1), evidence.support(left, top + 1)});
        best = {grid * shear * scale_and_shift<BoardSpace, BoardSpace>(1, left, top), support, support - rival};
      }
    }
  }
  return best;
}

std::optional<Lattice> best_lattice(std::span<const Crossing> crossings, const LocatorMaps& maps) {
  std::optional<Lattice> best;
  for (const Crossing& seed : crossings.first(std::min(crossings.size(), most_seeds))) {
    const std::optional<Grid> grid = grow_grid(seed, crossings);
    if (!grid) continue;
    Lattice lattice = best_window(*grid, maps);
    if (best && lattice.support <= best->support) continue;
    const std::vector<Match> matches = match_crossings(lattice.to_view, crossings, 0, 8);
    const std::optional<Grid> refined = fit_homography(matches);
    if (!refined || matches.size() < least_matches) continue;
    lattice.to_view = *refined;
    best = lattice;
  }
  return best;
}

}  // namespace

std::vector<Lattice> fit_lattices(const LocatorMaps& maps) {
  std::vector<Crossing> crossings = maps.crossings();
  std::vector<Lattice> found;
  while (const std::optional<Lattice> lattice = best_lattice(crossings, maps)) {
    if (!found.empty() && lattice->support < least_support_of_another) break;
    found.push_back(*lattice);
    const auto to_board = lattice->to_view.inverse();
    const auto is_used = [&](const Crossing& crossing) {
      return is_on_board(to_board(crossing.at), used_beyond_squares);
    };
    if (std::erase_if(crossings, is_used) == 0) break;
  }
  return found;
}

std::optional<Lattice> fit_lattice(const LocatorMaps& maps) {
  const std::vector<Lattice> all = fit_lattices(maps);
  return all.empty() ? std::nullopt : std::optional(std::ranges::max(all, {}, &Lattice::support));
}

}  // namespace chesslens
