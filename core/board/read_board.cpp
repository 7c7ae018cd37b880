#include "read_board.hpp"

#include "coordinates.hpp"
#include "decode.hpp"
#include "diagram.hpp"
#include "sides.hpp"

namespace chesslens {

namespace {

// Above this, a look at the coordinates is not worth its time.
constexpr double settled_orientation = 0.999;
constexpr double most_mistakes_of_plain_diagram = 4;
// Players agree which of two colours is White, and a photo never settles that.
constexpr double least_chance_of_other_sides = 0.1;

// What stands on the grid, and what else than that says where a8 is.
struct SquaresAndHints {
  SquareScores scores;
  Hints hints;
};

Task<SquaresAndHints> see_set(const Photo& photo, const LocatedBoard& board, Network& squares,
                              const BoardOptions& options) {
  const Camera camera = recover_camera(board.plane, photo.size(), board.leans);
  options.stage_ended("camera");
  SquareScores scores = co_await classify_squares(photo, camera, squares);
  if (!options.set.empty()) scores.odds = adapted(scores, options.set);
  scores.sides_guessed = options.set.empty() && sides_are_open(photo, camera, scores.odds);
  co_return SquaresAndHints{std::move(scores), photo_hints(first_square_lightness(photo, board.plane), camera.eye)};
}

Task<SquaresAndHints> see_diagram(const Photo& photo, const LocatedBoard& board, Network& classifier) {
  auto [scores, top_left, printed] = co_await classify_diagram(photo, board.plane, classifier);
  co_return SquaresAndHints{std::move(scores), diagram_hints(top_left, printed)};
}

double expected_mistakes(const SquaresAndHints& seen) {
  double total = 0;
  for (const SquareOdds& odds : seen.scores.odds) total += 1 - std::ranges::max(odds);
  return total;
}

// A real set from straight above can pass for a diagram, until its pieces make no sense as figures.
Task<SquaresAndHints> see(const Photo& photo, const LocatedBoard& board, BoardNetworks networks,
                          const BoardOptions& options) {
  if (!board.looks_flat) co_return co_await see_set(photo, board, networks.squares, options);
  SquaresAndHints drawn = co_await see_diagram(photo, board, networks.diagram);
  if (expected_mistakes(drawn) < most_mistakes_of_plain_diagram) co_return drawn;
  SquaresAndHints real = co_await see_set(photo, board, networks.squares, options);
  co_return expected_mistakes(real) < expected_mistakes(drawn) ? real : drawn;
}

Task<BoardReading> read_located(const Photo& photo, const LocatedBoard& board, BoardNetworks networks,
                                const BoardOptions& options) {
  auto [scores, hints] = co_await see(photo, board, networks, options);
  options.stage_ended("classify");

  const auto upright = [&](const BoardOdds& odds) {
    return options.corners && options.corners->named ? Orientation{} : orient(odds, hints);
  };
  if (scores.sides_guessed || upright(scores.odds).probability < settled_orientation) {
    hints.coordinates = co_await read_coordinates(photo, board.plane, networks.coordinates);
  }
  double other_way_round = 0;
  if (scores.sides_guessed) {
    const auto like_a_game = [&](const BoardOdds& odds) {
      const Orientation turned = upright(odds);
      return game_log_likelihood(turned.apply(odds)) + turned.log_likelihood;
    };
    const double lead = like_a_game(scores.odds) - like_a_game(with_sides_swapped(scores.odds));
    if (lead < 0) scores.odds = with_sides_swapped(scores.odds);
    other_way_round = std::max(sigmoid(-std::abs(lead)), least_chance_of_other_sides);
  }
  const Orientation orientation = upright(scores.odds);
  options.stage_ended("orient");
  const BoardOdds position = with_sides_swapped(weigh_position(orientation.apply(scores.odds)), other_way_round);
  options.stage_ended("decode");
  co_return describe(position, scores, board, orientation, options.turn);
}

}  // namespace

Task<LocatedBoard> find_board(const Photo& photo, Network& locator, const std::optional<GivenCorners>& corners) {
  return corners ? look_at_board(photo, locator, plane_from(*corners)) : locate_board(photo, locator);
}

Task<BoardReading> read_board(const Photo& photo, BoardNetworks networks, BoardOptions options) {
  const LocatedBoard board = co_await find_board(photo, networks.locator, options.corners);
  options.stage_ended("locate");
  co_return co_await read_located(photo, board, networks, options);
}

Task<std::vector<BoardReading>> read_boards(const Photo& photo, BoardNetworks networks, BoardOptions options) {
  options.corners.reset();
  const std::vector<LocatedBoard> boards = co_await locate_boards(photo, networks.locator);
  std::vector<BoardReading> readings;
  readings.reserve(boards.size());
  for (const LocatedBoard& board : boards) readings.push_back(co_await read_located(photo, board, networks, options));
  co_return readings;
}

}  // namespace chesslens
