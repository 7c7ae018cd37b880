#include "chequers.hpp"

#include <algorithm>
#include <map>
#include <opencv2/imgproc.hpp>

#include "core/error.hpp"
#include "saddles.hpp"

namespace chesslens {

namespace {

constexpr double search_side_pixels = 960;
constexpr int search_scales = 3;
constexpr size_t most_seeds = 40;
constexpr int most_grids_through_seed = 4;
constexpr size_t least_matches = 7;
constexpr int reach = 9;
constexpr double inset_squares = 0.17;  // clear of an inlaid line, and short of a piece's base
constexpr double least_contrast_levels = 6;
// What a seam has to show before it speaks for a window. A border shows half a seam, beside every other square.
constexpr double seam_toll = 0.35;
constexpr double least_support = 0.22;
constexpr double sure_support = 0.4;
constexpr double sure_margin = 0.02;
constexpr double clear_gain = 0.1;  // about half of what a row is worth
constexpr double perfect_score = 112 * (1 - seam_toll) + 49;

cv::Mat1b grey_view(const Photo& photo, const ViewToPhoto& view, cv::Size size) {
  cv::Mat1b grey;
  cv::cvtColor(photo.warp(view, size), grey, cv::COLOR_RGB2GRAY);
  return grey;
}

// How well light and dark alternate at every seam and crossing of a grid, so that any 8×8 window is quick to score.
class Alternation {
 public:
  Alternation(const Grid& grid, const cv::Mat1b& grey, std::span<const Match> matches) : grid_(grid), grey_(grey) {
    std::vector<double> contrasts;
    for (const Match& match : matches) {
      const auto steps = steps_round(cvRound(match.board.x), cvRound(match.board.y));
      if (steps) contrasts.push_back(((*steps)[0] + (*steps)[2]) / 2);
    }
    if (contrasts.empty()) return;
    std::ranges::sort(contrasts);
    const double usual = contrasts[contrasts.size() / 2];
    if (std::abs(usual) < least_contrast_levels) return;
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        auto steps = steps_round(x - reach, y - reach);
        if (!steps) continue;
        for (double& step : *steps) step = std::clamp(2 * step / usual, -1.0, 1.0);
        for (int arm = 0; arm < 4; ++arm) arms_[arm](y, x) = ((*steps)[arm] - seam_toll) / 2;
        crossing_(y, x) = std::max(0.0, std::ranges::min(*steps));
      }
    }
  }

  // Of the window whose first corner is this point of the grid.
  [[nodiscard]] double support(int left, int top) const {
    const auto sum = [&](const Table& table, cv::Rect area) {
      area = (area + cv::Point(left + reach, top + reach)) & cv::Rect(0, 0, side, side);
      double total = 0;
      for (int y = area.y; y < area.br().y; ++y) {
        for (int x = area.x; x < area.br().x; ++x) total += table(y, x);
      }
      return total;
    };
    const double seams = sum(arms_[0], {1, 1, 7, 8}) + sum(arms_[1], {0, 1, 8, 7}) + sum(arms_[2], {1, 0, 7, 8}) +
                         sum(arms_[3], {1, 1, 8, 7});
    const double inner = sum(crossing_, {1, 1, 7, 7});
    // A chequered floor goes on past any window.
    return (seams + inner - 1.5 * (sum(crossing_, {0, 0, 9, 9}) - inner)) / perfect_score;
  }

 private:
  // The steps in brightness across the seams that go up, right, down and left from a point, signed by its parity.
  [[nodiscard]] std::optional<std::array<double, 4>> steps_round(int x, int y) const {
    std::array<double, 4> levels{};
    for (int quarter = 0; quarter < 4; ++quarter) {
      const BoardPoint at{x + (quarter == 1 || quarter == 2 ? inset_squares : -inset_squares),
                          y + (quarter >= 2 ? inset_squares : -inset_squares)};
      const ViewPoint pixel = grid_(at);
      const bool seen = pixel.x >= 0 && pixel.y >= 0 && pixel.x < grey_.cols && pixel.y < grey_.rows;
      if (!seen || grid_.area_scale(at) <= 0) return std::nullopt;
      levels[quarter] = grey_(static_cast<int>(pixel.y), static_cast<int>(pixel.x)) * ((x + y) % 2 == 0 ? 1 : -1);
    }
    return {{levels[0] - levels[1], levels[2] - levels[1], levels[2] - levels[3], levels[0] - levels[3]}};
  }

  static constexpr int side = 2 * reach + 1;
  using Table = cv::Matx<double, side, side>;
  Grid grid_;
  cv::Mat1b grey_;
  std::array<Table, 4> arms_;
  Table crossing_;
};

struct Window {
  Grid grid;
  double support = 0;
  double margin = 0;  // over the same window moved by a row
};

void try_windows(const Grid& grid, const cv::Mat1b& grey, std::span<const Match> matches, Window& best) {
  const Alternation alternation(grid, grey, matches);
  for (int top = -8; top <= 0; ++top) {
    for (int left = -8; left <= 0; ++left) {
      const double support = alternation.support(left, top);
      if (support <= best.support) continue;
      const double rival = std::max({alternation.support(left - 1, top), alternation.support(left + 1, top),
                                     alternation.support(left, top - 1), alternation.support(left, top + 1)});
      best = {grid * scale_and_shift<BoardSpace, BoardSpace>(1, left, top), support, support - rival};
    }
  }
}

void try_seeds(std::span<const Crossing> crossings, const cv::Mat1b& grey, Window& best) {
  // A chequered floor would use up every seed.
  std::map<std::pair<double, double>, int> grids_through;
  size_t seeds = 0;
  for (const Crossing& seed : crossings) {
    if (grids_through[{seed.at.x, seed.at.y}] >= most_grids_through_seed) continue;
    if (++seeds > most_seeds) break;
    const std::optional<Grid> grid = grow_grid(seed, crossings);
    if (!grid) continue;
    for (const Match& match : match_crossings(*grid, crossings, -reach, reach))
      ++grids_through[{match.view.x, match.view.y}];
    for (const auto& shear : shears) {
      const std::vector<Match> matches = match_crossings(*grid * shear, crossings, -7, 7);
      if (matches.size() >= least_matches) try_windows(*grid * shear, grey, matches, best);
    }
  }
}

std::optional<BoardToPhoto> settle_on_saddles(const Photo& photo, const BoardToPhoto& plane, Rules rules) {
  constexpr int pixels_per_square = 22;
  const auto to_board = scale_and_shift<ViewSpace, BoardSpace>(1.0 / pixels_per_square, 0, 0);
  std::vector<Crossing> crossings =
      find_saddles(grey_view(photo, plane * to_board, {8 * pixels_per_square, 8 * pixels_per_square}), rules);
  std::optional<Grid> grid = to_board.inverse();
  for (int round = 0; round < 4 && grid; ++round) {
    std::vector<Match> matches = match_crossings(*grid, crossings, 1, 7);
    // A piece that touches a crossing pulls it aside, so later rounds keep only those that lie close.
    constexpr double close_squares = 0.08;
    if (round > 1) {
      std::erase_if(matches, [&](const Match& match) {
        return distance((*grid)(match.board), match.view) > close_squares * pixels_per_square;
      });
    }
    if (matches.size() < 2 * least_matches) return std::nullopt;
    grid = fit_homography(matches);
  }
  if (!grid) return std::nullopt;
  return plane * to_board * *grid;
}

}  // namespace

std::optional<BoardToPhoto> settle_plane(const Photo& photo, BoardToPhoto plane) {
  const std::optional<BoardToPhoto> settled = settle_on_saddles(photo, plane, Rules::thin);
  return settled ? settled : settle_on_saddles(photo, plane, Rules::thick);
}

std::optional<BoardToPhoto> moved_onto_chequers(const Photo& photo, const BoardToPhoto& plane) {
  constexpr int pixels_per_square = 9;
  constexpr int side = 11 * pixels_per_square;
  const auto to_board = scale_and_shift<ViewSpace, BoardSpace>(1.0 / pixels_per_square, -1.5, -1.5);
  const Grid grid = to_board.inverse();
  std::vector<Match> inner;
  for (int y = 1; y < 8; ++y) {
    for (int x = 1; x < 8; ++x) {
      const BoardPoint point{static_cast<double>(x), static_cast<double>(y)};
      inner.push_back({.board = point, .view = grid(point)});
    }
  }
  const Alternation alternation(grid, grey_view(photo, plane * to_board, {side, side}), inner);
  const auto support = [&](cv::Point step) { return alternation.support(step.x, step.y); };
  const cv::Point best = std::ranges::max({cv::Point(-1, 0), {1, 0}, {0, -1}, {0, 1}}, {}, support);
  if (support(best) < support({0, 0}) + clear_gain) return std::nullopt;
  return plane * scale_and_shift<BoardSpace, BoardSpace>(1, best.x, best.y);
}

std::optional<Chequers> find_chequers(const Photo& photo) {
  const double scale = std::max(photo.size().width, photo.size().height) / search_side_pixels;
  const cv::Size size(cvFloor(photo.size().width / scale), cvFloor(photo.size().height / scale));
  if (std::min(size.width, size.height) < 8 << search_scales) return std::nullopt;
  const auto to_photo = scale_and_shift<ViewSpace, PhotoSpace>(scale, 0, 0);
  const cv::Mat1b grey = grey_view(photo, to_photo, size);
  cv::Mat1b smooth;
  cv::blur(grey, smooth, {3, 3});

  Window best;
  for (const Rules rules : {Rules::thin, Rules::thick}) {
    if (best.support >= sure_support) break;
    cv::Mat1b level = grey;
    for (int halvings = 0; halvings < search_scales; ++halvings) {
      std::vector<Crossing> crossings = find_saddles(level, rules);
      for (Crossing& crossing : crossings)
        crossing.at = {crossing.at.x * (1 << halvings), crossing.at.y * (1 << halvings)};
      try_seeds(crossings, smooth, best);
      cv::resize(level, level, {}, 0.5, 0.5, cv::INTER_AREA);
    }
  }
  if (best.support < least_support) return std::nullopt;
  const std::optional<BoardToPhoto> settled = settle_plane(photo, to_photo * best.grid);
  return Chequers{settled.value_or(to_photo * best.grid),
                  settled && best.support >= sure_support && best.margin >= sure_margin};
}

void throw_no_board() {
  throw Error(ErrorCode::no_board,
              "No chessboard was found. Show the whole board from well above, or give its corners.");
}

}  // namespace chesslens
