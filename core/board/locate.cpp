#include "locate.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "lattice.hpp"

namespace chesslens {

namespace {

// The first suits a board that fills a quarter of the photo's width or more. The second is for one further off.
constexpr std::array wide_view_sides{288, 640};
constexpr int locator_size_step = 32;
constexpr int most_close_views = 3;
constexpr double settled_squares = 0.35;
constexpr double least_support = 0.25;
constexpr double sure_support = 0.55;
constexpr double sure_margin = 0.08;

struct Attempt {
  LocatedBoard board;
  double support = 0;
};

Task<LocatorMaps> look(const Photo& photo, Network& locator, ViewToPhoto view, cv::Size size) {
  std::vector<Tensor> inputs{locator_input(photo, view, size)};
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
    attempt = {{plane, maps.leans(), sure}, lattice->support};
    if (settled) break;
  }
  co_return attempt;
}

}  // namespace

Task<LocatedBoard> locate_board(const Photo& photo, Network& locator) {
  Attempt best;
  for (const int side : wide_view_sides) {
    const double step = static_cast<double>(std::max(photo.size().width, photo.size().height)) / side;
    const auto padded = [&](int pixels) {
      return cvCeil(pixels / step / locator_size_step - 1e-9) * locator_size_step;
    };
    const auto view = scale_and_shift<ViewSpace, PhotoSpace>(step, 0, 0);
    const auto rough =
        fit_lattice(co_await look(photo, locator, view, {padded(photo.size().width), padded(photo.size().height)}));
    if (!rough) continue;
    Attempt attempt = co_await settle(photo, locator, view * rough->to_view);
    if (attempt.support > best.support) best = std::move(attempt);
    if (best.support >= sure_support) break;
  }
  if (best.support < least_support) {
    throw Error("no-board",
                "No chessboard was found. Take the photo from above or at a slant, with all 64 squares in view.");
  }
  co_return std::move(best.board);
}

Task<LocatedBoard> look_at_board(const Photo& photo, Network& locator, BoardToPhoto plane) {
  co_return LocatedBoard{plane, (co_await look_closely(photo, locator, plane)).leans()};
}

}  // namespace chesslens
