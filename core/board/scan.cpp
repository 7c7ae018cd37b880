#include "scan.hpp"

#include <ranges>

#include "views.hpp"
#include "visibility.hpp"

namespace chesslens {

namespace {

// The constants are chosen on sets that training never sees: npm run evaluate -- sweeps.
constexpr double new_angle_radians = 0.08;
constexpr double clearer_ratio = 1.4;
constexpr size_t most_views = 16;

constexpr double open_below = 0.995;
// A square that every view had this much hidden may hold a piece that none of them saw.
constexpr double most_share_hidden = 0.5;
constexpr double least_share_hiding = 0.1;
constexpr int pieces_to_compare = 6;

constexpr double sure_board_probability = 0.97;
// One view may be sure and wrong, so the user gets this long to offer another.
constexpr double wait_for_second_angle_ms = 1000;
// A strange set stays in doubt from every side. The user has to settle it once this many angles have changed nothing,
// or once the camera has been moved for a while.
constexpr size_t angles_to_give_up = 4;
constexpr size_t least_angles_if_in_doubt = 3;
constexpr double longest_sweep_ms = 2600;

char likeliest_on(const SquareReading& square) { return square.candidates[0].piece; }

// The one that has the nearest neighbour, and of the two the older.
std::ptrdiff_t most_redundant(std::span<const Sighting> views) {
  std::pair<double, std::ptrdiff_t> least{std::numeric_limits<double>::infinity(), 0};
  for (std::ptrdiff_t older = 1; older < std::ssize(views); ++older) {
    for (const Sighting& newer : views.first(older))
      least = std::min(least, {angle_between(newer.eye, views[older].eye), older});
  }
  return least.second;
}

bool is_near(const cv::Vec3d& one_eye, const cv::Vec3d& other_eye) {
  return angle_between(one_eye, other_eye) < new_angle_radians;
}

}  // namespace

bool Scan::is_new_angle(const cv::Vec3d& eye) const {
  return std::ranges::none_of(angles_, [&](const cv::Vec3d& other) { return is_near(other, eye); });
}

bool Scan::is_clearer(const cv::Vec3d& eye, double detail) const {
  return std::ranges::none_of(
      views_, [&](const Sighting& view) { return is_near(view.eye, eye) && clearer_ratio * view.detail >= detail; });
}

std::bitset<64> Scan::open_squares() const {
  const SquareScores& scores = evidence_.scores;
  std::bitset<64> well_shown;
  for (const Sighting& view : views_) {
    const std::array<double, 64> hidden = hidden_shares(scores.odds, view.eye);
    for (int square = 0; square < 64; ++square) {
      if (!view.scores.unseen[square] && (scores.is_diagram || hidden[square] < most_share_hidden))
        well_shown.set(square);
    }
  }
  std::bitset<64> open = scores.covered | ~well_shown;
  for (int square = 0; square < 64; ++square) {
    if (std::ranges::max(scores.odds[square]) < open_below) open.set(square);
  }
  return open;
}

std::bitset<64> Scan::squares_to_read(const cv::Vec3d& eye) const {
  const BoardOdds& odds = evidence_.scores.odds;
  const std::bitset<64> open = open_squares();
  std::bitset<64> wanted = open;
  std::vector<int> others;
  for (int other = 0; other < 64; ++other) {
    if (open[other] || odds[other][0] > 0.5) continue;
    for (int square = 0; square < 64; ++square) {
      if (open[square] && share_hidden_by(other, square, odds, eye) > least_share_hiding) wanted.set(other);
    }
    if (!wanted[other]) others.push_back(other);
  }
  // The tallest give the set's scale, and are the ones most often taken for each other.
  std::ranges::stable_sort(others, std::greater(), [&](int square) { return usual_height(odds[square]); });
  for (const int square : others | std::views::take(pieces_to_compare)) wanted.set(square);
  return wanted;
}

bool Scan::is_sure() const {
  double all_right = 1;
  for (const SquareReading& square : reading_.squares) all_right *= square.candidates[0].probability;
  return reading_.doubtful.empty() && evidence_.is_grid_sure && all_right >= sure_board_probability;
}

bool Scan::is_done(double elapsed_ms) const {
  if (is_empty() || (evidence_.scores.unseen | evidence_.scores.covered).any()) return false;
  if (is_sure()) return reading_.is_diagram || angles_.size() > 1 || elapsed_ms >= wait_for_second_angle_ms;
  return angles_without_news_ >= angles_to_give_up ||
         (angles_.size() >= least_angles_if_in_doubt && elapsed_ms >= longest_sweep_ms);
}

Task<std::monostate> Scan::add(const Photo& frame, Sighting seen, BoardNetworks networks, const BoardOptions& options) {
  // A call that is cancelled half way leaves the scan as it was.
  Scan next = *this;
  const bool is_fresh = is_new_angle(seen.eye);
  if (is_fresh) next.angles_.push_back(seen.eye);
  if (next.edges_.size() > 1) next.edges_.pop_back();
  next.edges_.push_back(edges_of(frame, seen));
  next.views_.insert(next.views_.begin(), std::move(seen));
  if (next.views_.size() > most_views) next.views_.erase(next.views_.begin() + most_redundant(next.views_));
  next.evidence_ = combined(next.views_);
  next.evidence_.is_grid_sure = std::ranges::any_of(next.views_, &Sighting::is_grid_sure);
  next.reading_ = co_await interpret(frame, next.evidence_, next.edges_, {}, networks, options);

  const bool is_same =
      !is_empty() && std::ranges::equal(reading_.squares, next.reading_.squares, {}, likeliest_on, likeliest_on);
  next.angles_without_news_ = is_same ? angles_without_news_ + (is_fresh ? 1 : 0) : 0;
  *this = std::move(next);
  co_return {};
}

}  // namespace chesslens
