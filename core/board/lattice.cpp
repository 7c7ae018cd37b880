#include "lattice.hpp"

#include <algorithm>
#include <map>

#include "core/vision/homography_fit.hpp"

namespace chesslens {

namespace {

using Grid = Homography<BoardSpace, ViewSpace>;

constexpr size_t most_seeds = 12;
constexpr double match_tolerance_squares = 0.25;
constexpr size_t least_matches = 9;
constexpr double least_sine_between_axes = 0.4;
constexpr int reach = 9;  // a seed on the board is never further than this from a square just outside it
constexpr double perfect_score = 81 + 64;

// The nearest crossing to each whole point of a grid, between `low` and `high` on both axes.
std::vector<Match> match_crossings(const Grid& grid, std::span<const Crossing> crossings, int low, int high) {
  const auto to_board = grid.inverse();
  std::map<std::pair<int, int>, Match> nearest;
  for (const Crossing& crossing : crossings) {
    const BoardPoint at = to_board(crossing.at);
    const BoardPoint whole{std::round(at.x), std::round(at.y)};
    const double miss = distance(at, whole) / match_tolerance_squares;
    const bool inside = std::min(whole.x, whole.y) >= low && std::max(whole.x, whole.y) <= high;
    if (!inside || !(miss < 1) || grid.area_scale(at) <= 0) continue;
    Match& held = nearest.try_emplace({cvRound(whole.x), cvRound(whole.y)}, Match{{}, {}, 0}).first->second;
    const double weight = crossing.strength * (1 - miss * miss);
    if (weight > held.weight) held = {whole, crossing.at, weight};
  }
  std::vector<Match> matches;
  matches.reserve(nearest.size());
  for (const auto& [point, match] : nearest) matches.push_back(match);
  return matches;
}

// An unmirrored affine grid through a crossing and its two nearest neighbours in different directions.
std::optional<Grid> seed_grid(const Crossing& seed, std::span<const Crossing> crossings) {
  std::vector<cv::Point2d> steps;
  for (const Crossing& other : crossings) {
    if (distance(other.at, seed.at) < locator_stride || other.strength < seed.strength / 3) continue;
    steps.emplace_back(other.at.x - seed.at.x, other.at.y - seed.at.y);
  }
  std::ranges::sort(steps, {}, [](cv::Point2d step) { return step.dot(step); });
  for (const cv::Point2d step : steps) {
    const cv::Point2d first = steps[0];
    const double sine = first.cross(step) / (cv::norm(first) * cv::norm(step));
    if (std::abs(sine) < least_sine_between_axes) continue;
    const cv::Point2d second = sine > 0 ? step : -step;
    return Grid{{first.x, second.x, seed.at.x, first.y, second.y, seed.at.y, 0, 0, 1}};
  }
  return std::nullopt;
}

std::optional<Grid> grow(std::optional<Grid> grid, std::span<const Crossing> crossings) {
  for (const int radius : {1, 2, 3, 4, 6, 8, 8}) {
    if (grid) grid = fit_homography(match_crossings(*grid, crossings, -radius, radius));
  }
  return grid;
}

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

// Seen at a slant, a square's diagonal can be shorter than its side, so a grid's axes may be any of these.
const std::array<Homography<BoardSpace, BoardSpace>, 5> shears{{{{1, 0, 0, 0, 1, 0, 0, 0, 1}},
                                                                {{1, 1, 0, 0, 1, 0, 0, 0, 1}},
                                                                {{1, -1, 0, 0, 1, 0, 0, 0, 1}},
                                                                {{1, 0, 0, 1, 1, 0, 0, 0, 1}},
                                                                {{1, 0, 0, -1, 1, 0, 0, 0, 1}}}};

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

}  // namespace

std::optional<Lattice> fit_lattice(const LocatorMaps& maps) {
  const std::vector<Crossing> crossings = maps.crossings();
  std::optional<Lattice> best;
  for (const Crossing& seed : std::span(crossings).first(std::min(crossings.size(), most_seeds))) {
    const std::optional<Grid> grid = grow(seed_grid(seed, crossings), crossings);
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

}  // namespace chesslens
