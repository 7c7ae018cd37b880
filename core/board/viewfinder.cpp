#include "viewfinder.hpp"

#include "covered.hpp"
#include "views.hpp"
#include "visibility.hpp"

namespace chesslens {

namespace {

constexpr double untimed_frame_ms = 1000;
// After this long with no good frame, the camera is taken to give no better.
constexpr double patience_ms = 800;
constexpr double look_under_cover_ms = 500;

constexpr double least_sharpness = 0.36;
constexpr double least_share_of_best_sharpness = 0.8;
constexpr double sharpness_memory_ms = 4000;
// Below the first, a head is a few pixels. Above the second, the classifier gains little.
constexpr double least_pixels_per_square = 28;
constexpr double enough_pixels_per_square = 70;
// From lower down the pieces hide each other, and from higher up they look alike.
constexpr double lowest_radians = 0.5;
constexpr double highest_radians = 1.3;
constexpr size_t least_squares_to_read = 32;

double detail_of(const FrameQuality& quality) {
  return quality.sharpness * std::min(quality.pixels_per_square, enough_pixels_per_square);
}

// The pieces that were not read this time hide seams too.
std::bitset<64> covered_among(const Photo& frame, const Camera& camera, SquareScores scores, const BoardOdds& known) {
  for (int square = 0; square < 64; ++square) {
    if (!scores.unseen[square]) continue;
    scores.odds[square] = known[square];
    scores.boxes[square] = box_of_standing(camera, square_centre(square), usual_height(known[square]), frame.size());
  }
  return squares_under_cover(frame, camera, scores);
}

// The reading as it lies in another frame. Both planes are of one grid.
BoardReading moved(BoardReading reading, const BoardToPhoto& from, const Camera& to, cv::Size frame,
                   const Sighting& evidence) {
  std::array<BoardPoint, 4> on_grid;
  std::ranges::transform(reading.corners, on_grid.begin(), from.inverse());
  std::ranges::transform(on_grid, reading.corners.begin(), to.plane);
  const auto& [a8, h8, h1, a1] = on_grid;
  for (int square = 0; square < 64; ++square) {
    const auto [across, down] = square_centre(square);
    const BoardPoint foot{a8.x + ((h8.x - a8.x) * across + (a1.x - a8.x) * down) / 8,
                          a8.y + ((h8.y - a8.y) * across + (a1.y - a8.y) * down) / 8};
    const SquareOdds& odds = evidence.scores.odds.at(8 * cvFloor(foot.y) + cvFloor(foot.x));
    reading.squares[square].box = box_of_standing(to, foot, reading.is_diagram ? 0 : usual_height(odds), frame);
  }
  return reading;
}

}  // namespace

Task<std::optional<Viewfinder::Tracked>> Viewfinder::track(const Photo& frame, Network& locator) const {
  std::optional<LocatedBoard> board;
  if (tracked_) board = co_await follow_board(frame, locator, tracked_->board.plane);
  const bool is_followed = board.has_value();
  if (!is_followed) board = co_await search_for_board(frame, locator);
  if (!board) co_return std::nullopt;
  Tracked now{*board, recover_camera(board->plane, frame.size(), board->leans), quality_of(frame, board->plane), {}};
  for (int square = 0; square < 64; ++square)
    now.outside[square] = !frame.contains(board->plane(square_centre(square)));
  now.is_followed = is_followed;
  co_return now;
}

bool Viewfinder::is_fit_to_read(const Tracked& now) const {
  const bool is_good = now.board.sure && now.quality.sharpness >= least_sharpness;
  return now.quality.sharpness >= least_share_of_best_sharpness * best_sharpness_ &&
         64 - now.outside.count() >= least_squares_to_read && (is_good || now_ms_ - last_good_ms_ >= patience_ms);
}

std::bitset<64> Viewfinder::squares_to_read(const Tracked& now) const {
  const std::bitset<64> all = ~0ULL;
  if (!is_continuous_) return all;
  if (is_settled_) return {};
  const Sighting& evidence = scan_.evidence();
  if ((evidence.scores.unseen & ~now.outside).any() || (now.board.sure && !evidence.is_grid_sure)) return all;
  if (scan_.is_new_angle(now.camera.eye))
    return evidence.scores.is_diagram ? all : scan_.squares_to_read(now.camera.eye);
  const bool may_be_uncovered = evidence.scores.covered.any() && now_ms_ - last_read_ms_ >= look_under_cover_ms;
  return may_be_uncovered || scan_.is_clearer(now.camera.eye, detail_of(now.quality)) ? all : std::bitset<64>();
}

Task<std::monostate> Viewfinder::read(const Photo& frame, Tracked& now, std::bitset<64> wanted,
                                      BoardNetworks networks) {
  Sighting seen = co_await see(frame, now.board, networks, options_, wanted);
  seen.eye = now.camera.eye;
  if (!wanted.all()) seen.scores.covered = covered_among(frame, now.camera, seen.scores, scan_.evidence().scores.odds);
  last_read_ms_ = now_ms_;
  if (!scan_.is_empty()) {
    const Sighting lined = is_on_grid_ ? seen : lined_up(seen, scan_.evidence(), Mirrors::no);
    if (dispute_between(lined, scan_.evidence()).is_other_position) {
      const bool is_confirmed = wanted.all() && other_position_ &&
                                !dispute_between(lined_up(seen, *other_position_), *other_position_).is_other_position;
      is_continuous_ = is_on_grid_ = false;
      other_position_ = wanted.all() ? std::optional(seen) : std::nullopt;
      if (!is_confirmed) co_return {};
      scan_ = {};
      is_settled_ = false;
    } else {
      seen = lined;
      now.board.plane = seen.plane;
      now.camera = {seen.plane, seen.eye};
      now.quality = quality_of(frame, seen.plane);
    }
  }
  seen.detail = detail_of(now.quality);
  if (scan_.is_empty()) first_read_ms_ = now_ms_;
  if (!is_settled_) co_await scan_.add(frame, std::move(seen), networks, options_);
  is_continuous_ = is_on_grid_ = true;
  other_position_.reset();
  co_return {};
}

Advice Viewfinder::advice_for(const Tracked& now, bool is_fit) const {
  if ((is_continuous_ ? now.outside & scan_.evidence().scores.unseen : now.outside).any())
    return Advice::show_whole_board;
  if (now.quality.pixels_per_square < least_pixels_per_square) return Advice::come_closer;
  if (!is_fit || !is_continuous_) return Advice::hold_still;
  const double elevation = std::asin(cv::normalize(now.camera.eye - cv::Vec3d(4, 4, 0))[2]);
  const bool is_poor_height = elevation < lowest_radians || elevation > highest_radians;
  return is_poor_height && !scan_.reading().is_diagram ? Advice::tilt : Advice::move_round;
}

Task<ViewfinderState> Viewfinder::push(const Photo& frame, std::optional<double> time_ms, BoardNetworks networks) {
  std::optional<Tracked> now = co_await track(frame, networks.locator);
  // A clock that is set back, as a looping video's is, must not stop the waits.
  const double elapsed = time_ms && last_time_ms_ ? std::abs(*time_ms - *last_time_ms_) : untimed_frame_ms;
  last_time_ms_ = time_ms;
  now_ms_ += elapsed;
  if (!now || !now->is_followed) is_on_grid_ = false;
  is_continuous_ = is_continuous_ && is_on_grid_ && now && tracked_ &&
                   !has_changed(tracked_->quality, now->quality, angle_between(tracked_->camera.eye, now->camera.eye));
  if (!tracked_) last_good_ms_ = time_ms ? now_ms_ : now_ms_ - patience_ms;
  tracked_ = now;

  ViewfinderState state;
  state.advice = Advice::find_board;
  if (now) {
    best_sharpness_ = std::max(best_sharpness_ * std::exp(-elapsed / sharpness_memory_ms), now->quality.sharpness);
    const bool is_fit = is_fit_to_read(*now);
    if (now->board.sure && now->quality.sharpness >= least_sharpness) last_good_ms_ = now_ms_;
    const std::bitset<64> wanted = is_fit ? squares_to_read(*now) : std::bitset<64>();
    if (wanted.any()) co_await read(frame, *now, wanted, networks);
    // It ends on a frame that is fit to be kept as the board's photo.
    if (is_fit && is_continuous_ && scan_.is_done(now_ms_ - first_read_ms_)) is_settled_ = true;
    tracked_ = now;
    state.corners = corners_of(now->board.plane);
    state.advice = advice_for(*now, is_fit);
  }
  if (scan_.is_empty()) co_return state;
  state.board = scan_.reading();
  state.settled = is_settled_ && !other_position_;
  if (now && is_on_grid_) {
    state.board = moved(scan_.reading(), scan_.evidence().plane, now->camera, frame.size(), scan_.evidence());
    state.corners = state.board->corners;
    state.is_board_in_frame = true;
  }
  if (state.settled) state.advice.reset();
  co_return state;
}

}  // namespace chesslens
