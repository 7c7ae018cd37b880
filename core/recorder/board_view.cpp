#include "board_view.hpp"

#include <algorithm>

#include "core/vision/chequers.hpp"

namespace chesslens {

namespace {

constexpr double least_shift_squares = 0.05;
// A board that has moved by a whole square still shows chequers, but not the same picture.
constexpr double most_changed_share_in_place = 0.3;
// Chequers further off than a nudge may be a floor's or a cloth's, unless the same pieces stand on them.
constexpr double longest_nudge_squares = 2.5;
constexpr double least_likeness = 0.45;

double intact_share(const Seams& seams) {
  return static_cast<double>(std::ranges::count(seams, Seam::intact)) / seam_probe_count;
}

}  // namespace

BoardView::BoardView(const Photo& frame, const BoardToPhoto& board)
    : plane(board),
      overhead(overhead_of(frame, board)),
      thumbnail(thumbnail_of(overhead)),
      seams(probe_seams(overhead)) {}

double shift_between(const BoardToPhoto& a, const BoardToPhoto& b) {
  double most = 0;
  for (const BoardPoint corner : board_corners) most = std::max(most, distance(a.inverse()(b(corner)), corner));
  return most;
}

std::optional<BoardView> follow_board(const Photo& frame, const BoardView& view, const Thumbnail& earlier) {
  std::optional<BoardView> better;
  const auto best = [&]() -> const BoardView& { return better ? *better : view; };
  const auto changed = [&](const BoardView& one) { return changed_share(difference(one.thumbnail, earlier)); };
  const auto consider = [&](const BoardToPhoto& plane) {
    if (shift_between(best().plane, plane) < least_shift_squares) return;
    BoardView other(frame, plane);
    const bool far = shift_between(view.plane, plane) > longest_nudge_squares;
    if (far && likeness_of_pieces(other.thumbnail, earlier) < least_likeness) return;
    // The seams count too, or the view would follow its own drift.
    if (shows_chequers(other.seams) &&
        changed(other) - intact_share(other.seams) < changed(best()) - intact_share(best().seams))
      better = std::move(other);
  };
  const std::optional<BoardToPhoto> settled = settle_plane(frame, view.plane);
  if (settled) consider(*settled);
  if (settled && shows_chequers(best().seams) && changed(best()) <= most_changed_share_in_place) return better;
  if (const std::optional<Chequers> found = find_chequers(frame)) {
    for (int corner = 0; corner < 4; ++corner) consider(plane_from_corner(found->plane, corner));
  }
  return better;
}

}  // namespace chesslens
