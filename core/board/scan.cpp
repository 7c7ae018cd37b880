#include "scan.hpp"

#include <ranges>

#include "views.hpp"
#include "visibility.hpp"

namespace chesslens {

namespace {

// The constants are chosen on sets that training never sees: npm run evaluate -- sweeps.
constexpr double new_angle_radians = 0.12;
constexpr double clearer_ratio = 1.4;
constexpr size_t most_views = 12;

constexpr double open_below = 0.995;
// A square that every view had this much hidden may hold a piece that none of them saw.
constexpr double most_share_hidden = 0.5;
constexpr double least_share_hiding = 0.1;
constexpr int pieces_to_compare = 6;

constexpr double sure_board_probability = 0.95;
// A strange set stays in doubt from every side. Once this many views have changed nothing, the user has to settle it.
constexpr size_t views_to_give_up = 2;
constexpr size_t least_views_if_in_doubt = 4;
constexpr size_t enough_views = 6;

char likeliest_on(const SquareReading& square) { return square.candidates[0].piece; }

// The earlier view keeps what only it shows.
void fill_in(Sighting& seen, const Sighting& earlier) {
  for (int square = 0; square < 64; ++square) {
    if (earlier.scores.unseen[square] || !(seen.scores.unseen[square] || seen.scores.covered[square])) continue;
    seen.scores.odds[square] = earlier.scores.odds[square];
    seen.scores.unseen[square] = false;
    seen.scores.covered[square] = earlier.scores.covered[square];
  }
}

}  // namespace

size_t Scan::nearest_to(const cv::Vec3d& eye) const {
  const auto angle = [&](const Sighting& view) { return angle_between(view.eye, eye); };
  return std::ranges::min_element(views_, {}, angle) - views_.begin();
}

bool Scan::is_new_angle(const cv::Vec3d& eye) const {
  return is_empty() || angle_between(views_[nearest_to(eye)].eye, eye) >= new_angle_radians;
}

bool Scan::is_clearer(const cv::Vec3d& eye, double detail) const {
  return detail > clearer_ratio * details_[nearest_to(eye)];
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
  const bool has_two_views = views_.size() > 1;
  return reading_.doubtful.empty() && evidence_.is_grid_sure && all_right >= sure_board_probability &&
         (has_two_views || reading_.reliable || reading_.is_diagram);
}

Task<std::monostate> Scan::add(const Photo& frame, Sighting seen, double detail, BoardNetworks networks,
                               const BoardOptions& options) {
  // A call that is cancelled half way leaves the scan as it was.
  Scan next = *this;
  const bool is_fresh = is_new_angle(seen.eye);
  if (!is_fresh || views_.size() == most_views) {
    const auto dropped = static_cast<std::ptrdiff_t>(nearest_to(seen.eye));
    fill_in(seen, views_[dropped]);
    next.views_.erase(next.views_.begin() + dropped);
    next.details_.erase(next.details_.begin() + dropped);
  }
  next.views_.insert(next.views_.begin(), seen);
  next.details_.insert(next.details_.begin(), detail);
  if (next.edges_.size() > 1) next.edges_.pop_back();
  next.edges_.push_back(edges_of(frame, seen));
  next.evidence_ = combined(next.views_);
  next.evidence_.is_grid_sure = std::ranges::any_of(next.views_, &Sighting::is_grid_sure);
  next.reading_ = co_await interpret(frame, next.evidence_, next.edges_, {}, networks, options);

  const bool is_same =
      !is_empty() && std::ranges::equal(reading_.squares, next.reading_.squares, {}, likeliest_on, likeliest_on);
  next.views_without_news_ = is_same ? views_without_news_ + (is_fresh ? 1 : 0) : 0;
  const size_t count = next.views_.size();
  const bool is_all_shown = (next.evidence_.scores.unseen | next.evidence_.scores.covered).none();
  const bool is_exhausted =
      count >= enough_views || (count >= least_views_if_in_doubt && next.views_without_news_ >= views_to_give_up);
  next.is_settled_ = is_all_shown && (next.is_sure() || is_exhausted);
  *this = std::move(next);
  co_return {};
}

}  // namespace chesslens
