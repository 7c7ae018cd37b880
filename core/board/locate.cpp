#include "locate.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/vision/chequers.hpp"
#include "lattice.hpp"
#include "reading_order.hpp"
#include "seam_steps.hpp"

namespace chesslens {

namespace {

// The first suits a board that fills a quarter of the photo's width or more. The second is for one further off, and
// the third for the smallest of several.
constexpr std::array wide_view_sides{288, 640, 960};
constexpr double longest_usual_shape = 2.4;
constexpr double most_wide_view_pixels = 1.2e6;
constexpr double longest_wide_view_pixels = 6000;
constexpr double clearly_larger = 1.15;
constexpr int locator_size_step = 32;
constexpr double same_board_squares = 1.5;
constexpr int most_close_views = 3;
constexpr double settled_squares = 0.35;
// After a longer jump, it is no longer plain which corner went where.
constexpr double most_followed_squares = 2.5;
constexpr double least_support = 0.25;
constexpr double sure_support = 0.55;
constexpr double sure_margin = 0.08;
// A diagram on the other side of the paper shows through with far less contrast than one on this side has.
constexpr double least_share_of_contrast = 0.25;
constexpr double least_share_of_contrast_if_unsure = 0.6;
constexpr int contrast_view_side = 64;
// A diagram's ink, with its frame and coordinates.
constexpr double longest_shape_of_diagram = 1.3;
constexpr double widest_frame_squares = 1.2;
constexpr size_t most_illustrations = 30;

struct Attempt {
  LocatedBoard board;
  double support = 0;
  double contrast = 0;
};

using MakeInput = decltype(&locator_input);

Task<LocatorMaps> look(const Photo& photo, Network& locator, ViewToPhoto view, cv::Size size,
                       MakeInput make_input = locator_input) {
  std::vector<Tensor> inputs;
  inputs.push_back(make_input(photo, view, size));
  co_return LocatorMaps(std::move((co_await locator.run(std::move(inputs))).at(0)));
}

Task<LocatorMaps> look_closely(const Photo& photo, Network& locator, const BoardToPhoto& plane) {
  return look(photo, locator, plane * close_view_to_board, {close_view_side, close_view_side});
}

// A fitted lattice starts from any of its four corners. This one starts nearest to the close view's own.
Homography<BoardSpace, BoardSpace> correction(const Lattice& lattice) {
  const Homography<BoardSpace, BoardSpace> quarter_turn{{0, -1, 8, 1, 0, 0, 0, 0, 1}};
  auto turned = close_view_to_board * lattice.to_view;
  auto best = turned;
  for (int turn = 1; turn < 4; ++turn) {
    turned = turned * quarter_turn;
    if (turned({8, 4}).x - turned({0, 4}).x > best({8, 4}).x - best({0, 4}).x) best = turned;
  }
  return best;
}

bool is_unfolded(const BoardToPhoto& plane) {
  return std::ranges::all_of(board_corners, [&](BoardPoint corner) { return plane.area_scale(corner) > 0; });
}

Task<Attempt> settle(const Photo& photo, Network& locator, BoardToPhoto plane) {
  Attempt attempt;
  for (int view = 0; view < most_close_views; ++view) {
    const LocatorMaps maps = co_await look_closely(photo, locator, plane);
    const std::optional<Lattice> lattice = fit_lattice(maps);
    if (!lattice) break;
    const auto step = correction(*lattice);
    plane = plane * step;
    if (!is_unfolded(plane)) break;
    const bool settled = std::ranges::all_of(
        board_corners, [&](BoardPoint corner) { return distance(step(corner), corner) < settled_squares; });
    const bool sure = settled && lattice->support >= sure_support && lattice->margin >= sure_margin;
    attempt = {{plane, maps.leans(), maps.shows_diagram(), sure}, lattice->support};
    if (settled) break;
  }
  if (attempt.support < least_support) co_return attempt;
  // The locator can take a border that is ruled like the squares for one more row.
  if (const std::optional<BoardToPhoto> moved = moved_onto_chequers(photo, attempt.board.plane)) {
    attempt.board = co_await look_at_board(photo, locator, *moved);
    attempt.board.sure = false;
  }
  const BoardToPhoto& found = attempt.board.plane;
  if (!is_chequered(photo, found) || (!attempt.board.sure && chequers_go_on(photo, found))) attempt.support = 0;
  co_return attempt;
}

// In pixels of the photo. A long screenshot is seen as wide as a phone's screen would be, however long that makes it.
double wide_view_step(cv::Size photo, int side) {
  const auto [shorter, longer] =
      std::minmax<double>({static_cast<double>(photo.width), static_cast<double>(photo.height)});
  if (longer <= longest_usual_shape * shorter) return longer / side;
  return std::max({longest_usual_shape * shorter / side, std::sqrt(shorter * longer / most_wide_view_pixels),
                   longer / longest_wide_view_pixels});
}

// Where the locator sees boards in a view of the whole photo, the clearest first.
Task<std::vector<BoardToPhoto>> look_widely(const Photo& photo, Network& locator, int side,
                                            MakeInput make_input = locator_input) {
  const double step = wide_view_step(photo.size(), side);
  const auto padded = [&](int pixels) { return cvCeil(pixels / step / locator_size_step - 1e-9) * locator_size_step; };
  const auto view = scale_and_shift<ViewSpace, PhotoSpace>(step, 0, 0);
  const LocatorMaps maps =
      co_await look(photo, locator, view, {padded(photo.size().width), padded(photo.size().height)}, make_input);
  std::vector<BoardToPhoto> planes;
  for (const Lattice& lattice : fit_lattices(maps)) planes.push_back(view * lattice.to_view);
  co_return planes;
}

double area_of(const BoardToPhoto& plane) { return plane.area_scale({4, 4}); }

// By more than a row.
bool overlap(const BoardToPhoto& one, const BoardToPhoto& other) {
  const auto reaches = [](const Homography<BoardSpace, BoardSpace>& onto) {
    constexpr std::array<BoardPoint, 5> inner{{{4, 4}, {1.2, 1.2}, {6.8, 1.2}, {6.8, 6.8}, {1.2, 6.8}}};
    return std::ranges::any_of(inner, [&](BoardPoint point) { return is_on_board(onto(point)); });
  };
  return reaches(one.inverse() * other) || reaches(other.inverse() * one);
}

// From the darker squares to the paper. The rim may lie on a neighbour, and a line of text is too little to count.
double contrast_of(const Photo& photo, const BoardToPhoto& plane) {
  const auto view = plane * scale_and_shift<ViewSpace, BoardSpace>(6.0 / contrast_view_side, 1, 1);
  cv::Mat1b green;
  cv::extractChannel(photo.warp(view, {contrast_view_side, contrast_view_side}), green, 1);
  std::ranges::sort(std::span(green.data, green.total()));
  constexpr int eighth = contrast_view_side / 8;
  return green(7 * eighth, 0) - green(eighth, 0);
}

// Leaves out what shows through the paper, and the poorer of two that overlap. An unclear board counts only if there
// is no other, as it does for `locate_board`.
std::vector<LocatedBoard> true_boards(const Photo& photo, std::vector<Attempt> found) {
  const bool any_is_clear = std::ranges::any_of(found, [](const Attempt& one) { return one.support >= sure_support; });
  std::erase_if(found, [&](const Attempt& one) { return one.support < (any_is_clear ? sure_support : least_support); });
  for (Attempt& one : found) one.contrast = contrast_of(photo, one.board.plane);
  std::ranges::stable_sort(found, std::greater(), [](const Attempt& one) { return one.support * one.contrast; });
  std::vector<LocatedBoard> boards;
  for (const Attempt& one : found) {
    const auto is_rival = [&](const LocatedBoard& kept) {
      return !any_is_clear || overlap(kept.plane, one.board.plane);
    };
    const double least_share = one.board.sure ? least_share_of_contrast : least_share_of_contrast_if_unsure;
    if (one.contrast >= least_share * found[0].contrast && std::ranges::none_of(boards, is_rival))
      boards.push_back(one.board);
  }
  return boards;
}

// On a clean page, the ink shows where each board is. Nothing, if an illustration is anything but one clear board.
Task<std::vector<Attempt>> boards_in_illustrations(const Photo& photo, Network& locator,
                                                   std::vector<cv::Rect2d> areas) {
  const auto is_oblong = [](const cv::Rect2d& area) {
    return std::max(area.width, area.height) > longest_shape_of_diagram * std::min(area.width, area.height);
  };
  if (areas.size() > most_illustrations || std::ranges::any_of(areas, is_oblong)) areas.clear();
  std::vector<Attempt> found;
  for (const cv::Rect2d& area : areas) {
    const BoardToPhoto guess{{area.width / 8, 0, area.x, 0, area.height / 8, area.y, 0, 0, 1}};
    Attempt attempt = co_await settle(photo, locator, guess);
    const auto is_filled = [&](BoardPoint corner) {
      const BoardPoint point = attempt.board.plane.inverse()(guess(corner));
      return std::max(std::abs(point.x - 4), std::abs(point.y - 4)) < 4 + widest_frame_squares;
    };
    if (attempt.support < sure_support || !attempt.board.sure || !std::ranges::all_of(board_corners, is_filled))
      co_return std::vector<Attempt>{};
    found.push_back(std::move(attempt));
  }
  co_return found;
}

Task<std::vector<Attempt>> boards_in_wide_views(const Photo& photo, Network& locator) {
  std::vector<Attempt> found;
  for (const int side : wide_view_sides) {
    const std::vector<BoardToPhoto> planes = co_await look_widely(photo, locator, side);
    for (const BoardToPhoto& plane : planes) {
      const auto is_this_one = [&](const Attempt& other) {
        return other.board.sure && distance(other.board.plane.inverse()(plane({4, 4})), {4, 4}) < same_board_squares;
      };
      if (std::ranges::any_of(found, is_this_one)) continue;
      Attempt attempt = co_await settle(photo, locator, plane);
      // What is both tiny and unclear is a pattern or a logo.
      if (side != wide_view_sides.back() || attempt.support >= sure_support) found.push_back(std::move(attempt));
    }
  }
  co_return found;
}

Task<Attempt> most_prominent(const Photo& photo, Network& locator) {
  Attempt best;
  const std::array<std::pair<int, MakeInput>, 3> ways{{{wide_view_sides[0], locator_input},
                                                       {wide_view_sides[1], locator_input},
                                                       {wide_view_sides[0], faint_locator_input}}};
  for (const auto& [side, make_input] : ways) {
    const std::vector<BoardToPhoto> planes = co_await look_widely(photo, locator, side, make_input);
    for (const BoardToPhoto& plane : planes) {
      const bool has_one = best.support >= sure_support;
      if (has_one && (area_of(plane) < clearly_larger * area_of(best.board.plane) || overlap(plane, best.board.plane)))
        continue;
      Attempt attempt = co_await settle(photo, locator, plane);
      if (attempt.support > (has_one ? sure_support : best.support)) best = std::move(attempt);
    }
    if (best.support >= sure_support) break;
  }
  co_return best;
}

}  // namespace

Task<LocatedBoard> locate_board(const Photo& photo, Network& locator) {
  std::optional<LocatedBoard> board = co_await search_for_board(photo, locator);
  if (!board) {
    throw Error(ErrorCode::no_board,
                "No chessboard was found. Take the photo from above or at a slant, with all 64 squares in view. "
                "Cut a screenshot or a scan down to its diagram.");
  }
  co_return std::move(*board);
}

Task<std::optional<LocatedBoard>> search_for_board(const Photo& photo, Network& locator) {
  Attempt best = co_await most_prominent(photo, locator);
  co_return best.support < least_support ? std::nullopt : std::optional(std::move(best.board));
}

Task<std::optional<LocatedBoard>> follow_board(const Photo& frame, Network& locator, BoardToPhoto plane) {
  Attempt attempt = co_await settle(frame, locator, plane);
  const auto is_near = [&](BoardPoint corner) {
    return distance(plane.inverse()(attempt.board.plane(corner)), corner) < most_followed_squares;
  };
  if (attempt.support < least_support || !std::ranges::all_of(board_corners, is_near)) co_return std::nullopt;
  co_return std::move(attempt.board);
}

Task<std::vector<LocatedBoard>> locate_boards(const Photo& photo, Network& locator,
                                              std::vector<cv::Rect2d> illustrations) {
  std::vector<Attempt> found = co_await boards_in_illustrations(photo, locator, std::move(illustrations));
  if (found.empty()) found = co_await boards_in_wide_views(photo, locator);
  const std::vector<LocatedBoard> boards = true_boards(photo, std::move(found));
  std::vector<BoardToPhoto> planes(boards.size());
  std::ranges::transform(boards, planes.begin(), &LocatedBoard::plane);
  std::vector<LocatedBoard> ordered(boards.size());
  std::ranges::transform(reading_order(planes), ordered.begin(), [&](size_t index) { return boards[index]; });
  co_return ordered;
}

Task<std::vector<BoardToPhoto>> glance_at_boards(const Photo& photo, Network& locator) {
  std::vector<BoardToPhoto> planes = co_await look_widely(photo, locator, wide_view_sides[1]);
  std::erase_if(planes, [&](const BoardToPhoto& plane) { return !is_chequered(photo, plane); });
  co_return planes;
}

Task<LocatedBoard> look_at_board(const Photo& photo, Network& locator, BoardToPhoto plane) {
  const LocatorMaps maps = co_await look_closely(photo, locator, plane);
  co_return LocatedBoard{plane, maps.leans(), maps.shows_diagram()};
}

}  // namespace chesslens
