#include "first_frame.hpp"

#include "core/board/coordinates.hpp"
#include "core/board/covered.hpp"
#include "core/board/locate.hpp"
#include "core/board/sides.hpp"
#include "core/vision/chequers.hpp"
#include "cover.hpp"
#include "ending.hpp"
#include "lightness.hpp"
#include "starts.hpp"

namespace chesslens {

namespace {

// A ply or two may have been played, and a square or two misread. A sparse position has fewer to spare.
constexpr int most_wrong_squares = 6;
constexpr int always_allowed_wrong_squares = 4;
constexpr double most_wrong_share_of_pieces = 0.2;

[[noreturn]] void refuse(const std::string& cause) { throw Error(ErrorCode::invalid_argument, cause); }

// The board's squares, clockwise as the picture shows them, and how the setup says that the game lies on them.
struct KnownGrid {
  BoardToPhoto plane;
  std::optional<Symmetry> known;
};

KnownGrid grid_of(const BoardToPhoto& named) {
  const Symmetry symmetry{0, is_mirrored(named)};
  return {symmetry.in_game(named), symmetry};
}

bool is_there(const Photo& frame, const BoardToPhoto& plane) {
  return shows_chequers(probe_seams(overhead_of(frame, plane)));
}

std::optional<KnownGrid> grid_in_setup(const Photo& frame, const CameraSetup& setup) {
  std::optional<KnownGrid> grid;
  if (setup.plane) grid = grid_of(frame_to_photo(frame.size()) * *setup.plane);
  if (setup.corners) {
    const BoardToPhoto given = given_plane(frame.size(), *setup.corners);
    if (setup.corners->named) {
      grid = grid_of(given);
    } else {
      grid = grid ? KnownGrid{turned_like(given, grid->plane), grid->known} : KnownGrid{given, {}};
    }
  }
  if (!grid) return std::nullopt;
  grid->plane = settle_plane(frame, grid->plane).value_or(grid->plane);
  if (is_there(frame, grid->plane)) return grid;
  if (setup.corners) refuse("There is no chessboard between the corners. Give the outer corners of the 8×8 squares.");
  return std::nullopt;
}

Task<LocatedBoard> find_grid(const Photo& frame, Network& locator, std::optional<KnownGrid> given) {
  if (given) co_return co_await look_at_board(frame, locator, given->plane);
  try {
    LocatedBoard board = co_await locate_board(frame, locator);
    board.plane = settle_plane(frame, board.plane).value_or(board.plane);
    if (is_there(frame, board.plane)) co_return board;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the search by chequers comes next.
  }
  const std::optional<Chequers> found = find_chequers(frame);
  if (!found) throw_no_board();
  co_return co_await look_at_board(frame, locator, found->plane);
}

bool bears_out(const Sides& seen, const Sides& sides) {
  const double allowed = most_wrong_share_of_pieces * static_cast<double>(64 - std::ranges::count(sides, nobody));
  return count_differences(seen, sides) <= std::clamp<int>(allowed, always_allowed_wrong_squares, most_wrong_squares);
}

// For a set that the network cannot read. Throws unless its colours stand as the position has them.
void start_by_colours(const Photo& frame, const Position& position, const KnownGrid& grid, FirstFrame& first) {
  const BoardToPhoto in_shares = frame_to_photo({1, 1}) * first.grid;
  const GivenCorners corners{corners_of(grid.known.value_or(Symmetry{}).in_game(in_shares)), grid.known.has_value()};
  Calibration calibration;
  calibration.add(frame, sides_of(position.placement()), corners);
  Pause none;
  const FixedCamera camera = calibration.finish(Method::colour, none).await_resume();
  first.grid = camera.plane;
  first.looks = camera.profile.looks;
  first.eye = first.looks.eye;
  first.scores.unseen.set();
  first.starts = {{{position}}};
}

}  // namespace

Task<FirstFrame> read_first_frame(const Photo& frame, Position position, CameraSetup setup, RecorderNetworks networks) {
  const std::optional<KnownGrid> given = grid_in_setup(frame, setup);
  const LocatedBoard board = co_await find_grid(frame, networks.locator, given);
  const KnownGrid grid = given.value_or(KnownGrid{board.plane, {}});
  const Camera camera = recover_camera(grid.plane, frame.size(), board.leans);
  FirstFrame first{frame_to_photo(frame.size()).inverse() * grid.plane, camera.eye, {}, {}, false, {}};
  first.scores = co_await classify_squares(frame, camera, networks.squares);
  const BoardOdds& odds = first.scores.odds;
  first.sides_are_open = sides_are_open(frame, camera, odds);
  const BoardView view(frame, grid.plane);
  if (setup.start == StartFrom::seen && !first.sides_are_open)
    first.scores.odds = with_sides_by_lightness(view.overhead, odds);
  FirstSight sight{odds, photo_hints(first_square_lightness(frame, grid.plane), camera.eye), first.sides_are_open,
                   grid.known, setup.corners && setup.corners->named};

  Sides sides = likeliest_sides(odds);
  const Squares covered = covered_squares(view, Silhouettes(camera.eye), sides);
  const bool is_under_arm = lie_under_arm(covered);
  const FrameEvidence evidence = evidence_from(odds);
  if (setup.start == StartFrom::seen && !shows_set_up(evidence)) {
    sight.hints.coordinates = co_await read_coordinates(frame, grid.plane, networks.coordinates);
    if (!is_under_arm) first.starts = seen_starts(sight);
    const Squares hidden = covered | squares_under_cover(frame, camera, first.scores).to_ullong();
    for (Line& line : first.starts) line.start.doubtful |= line.start.symmetry.in_game(hidden);
    if (first.starts.empty())
      refuse("The frame shows no clear position with both kings. Show the whole board, with no hand over it.");
  } else {
    first.starts = setup.start == StartFrom::given ? starts_from(position, sight) : set_up_starts(sight);
    const Start& best = first.starts[0].start;
    if (const Sides wanted = best.symmetry.on_grid(best.position.placement()); !bears_out(sides, wanted)) {
      const bool has_begun = setup.start == StartFrom::set_up && shows_set_up(evidence, most_plies_before_first_frame);
      if (has_begun && !is_under_arm) {
        first.looks = learn_looks(Binned(view.overhead), sides, camera.eye);
        co_return first;
      }
      if (!given || !setup.plane) {
        start_by_colours(frame, position, grid, first);
        co_return first;
      }
      // The board is where it was, but covered, or in another position.
      first.starts = {{{position, *grid.known}}};
      if (setup.looks) {
        first.looks = *setup.looks;
        co_return first;
      }
      if (is_under_arm) refuse("Something covers the board.");
    } else {
      // What the network doubts, the position knows.
      for (int square = 0; square < 64; ++square) {
        if (evidence.misfit[square][wanted[square]] < clear_misfit) sides[square] = wanted[square];
      }
    }
  }
  first.looks = learn_looks(Binned(view.overhead), sides, camera.eye);
  co_return first;
}

}  // namespace chesslens
