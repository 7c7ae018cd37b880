#include "lesson.hpp"

#include <opencv2/imgproc.hpp>

#include "core/error.hpp"
#include "sides.hpp"

namespace chesslens {

namespace {

// Twice what the crops use.
constexpr double longest_side_pixels = 1024;
// What the crops of the outer squares reach.
constexpr double reach_up_squares = 2.4;
constexpr double margin_share = 0.06;

// A strange set may have every piece misnamed, but few are missed or taken for the other side's.
constexpr double most_differing_share = 0.25;
constexpr int always_allowed_to_differ = 3;
// Squares outside the picture teach nothing, and count as empty when it is compared with its position.
constexpr size_t most_unseen_squares = 8;

struct Likeness {
  int a8_corner = 0;
  int differing = 0;  // squares, in being empty, White's or Black's
  double agreement = 0;
};

Likeness likeness(const BoardOdds& on_grid, const Placement& placement, int a8_corner) {
  const auto side_of = [](size_t piece) { return (piece + 5) / 6; };
  Likeness found{a8_corner};
  for (int square = 0; square < 64; ++square) {
    const SquareOdds& odds = on_grid[square_from_corner(square, a8_corner)];
    const size_t given = piece_letters.find(placement[square]);
    const bool differs = side_of(std::ranges::max_element(odds) - odds.begin()) != side_of(given);
    found.differing += differs ? 1 : 0;
    found.agreement += odds[given] - (differs ? 1 : 0);
  }
  return found;
}

Lesson cut_out(const Photo& photo, const Camera& camera, const Placement& placement) {
  std::vector<cv::Point2f> outline;
  for (const BoardPoint corner : board_corners) {
    for (const BoardPoint point : {corner, camera.behind(corner, std::min(reach_up_squares, camera.eye[2] / 2))}) {
      const auto [x, y] = camera.plane(point);
      outline.emplace_back(x, y);
    }
  }
  cv::Rect area = cv::boundingRect(outline);
  const int margin = cvRound(margin_share * std::max(area.width, area.height));
  area = (area - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin)) & cv::Rect({}, photo.size());
  const double step = std::max(1.0, std::max(area.width, area.height) / longest_side_pixels);
  const cv::Size size(cvCeil(area.width / step), cvCeil(area.height / step));
  return {photo.warp(scale_and_shift<ViewSpace, PhotoSpace>(step, area.x, area.y), size),
          {scale_and_shift<PhotoSpace, PhotoSpace>(step, area.x, area.y).inverse() * camera.plane, camera.eye},
          placement};
}

}  // namespace

Task<Lesson> prepare_lesson(const Photo& photo, BoardNetworks networks, Placement placement,
                            std::optional<GivenCorners> corners) {
  const auto pieces = 64 - std::ranges::count(placement, no_piece);
  if (pieces == 0)
    throw Error(ErrorCode::invalid_argument, "There is no piece to learn from. The start position shows all.");
  const LocatedBoard board = co_await find_board(photo, networks.locator, corners);
  const Camera camera = recover_camera(board.plane, photo.size(), board.leans);
  const SquareScores scores = co_await classify_squares(photo, camera, networks.squares);
  if (scores.unseen.count() > most_unseen_squares)
    throw Error(ErrorCode::invalid_argument, "Much of the board is outside the picture. Show all of it.");

  std::vector<Likeness> turns;
  const bool may_swap = sides_are_open(photo, camera, scores.odds);
  for (int corner = 0; corner < (corners && corners->named ? 1 : 4); ++corner) {
    turns.push_back(likeness(scores.odds, placement, corner));
    if (may_swap) turns.push_back(likeness(with_sides_swapped(scores.odds), placement, corner));
  }
  const Likeness best = std::ranges::max(turns, {}, &Likeness::agreement);
  if (best.differing > always_allowed_to_differ + most_differing_share * static_cast<double>(pieces)) {
    throw Error(ErrorCode::invalid_argument,
                "The picture does not show this position: " + std::to_string(best.differing) +
                    " squares differ. Check the position and the board's corners.");
  }
  co_return cut_out(photo, camera.from_corner(best.a8_corner), placement);
}

}  // namespace chesslens
