#include "read_board.hpp"

#include "book_order.hpp"
#include "coordinates.hpp"
#include "decode.hpp"
#include "highlight.hpp"
#include "mirror.hpp"
#include "plain_text.hpp"
#include "sides.hpp"
#include "turn_mark.hpp"

namespace chesslens {

namespace {

// Above this, a look at the coordinates is not worth its time.
constexpr double settled_orientation = 0.999;
constexpr double most_mistakes_of_plain_diagram = 4;
// Players agree which of two colours is White, and a photo never settles that.
constexpr double least_chance_of_other_sides = 0.1;
constexpr double settled_negative_log_odds = 10;

bool fixes_orientation(const BoardOptions& options) { return options.corners && options.corners->named; }

// A real set from straight above can pass for a diagram, until its pieces make no sense as figures.
Task<Sighting> see(const Photo& photo, const LocatedBoard& board, BoardNetworks networks, const BoardOptions& options) {
  std::optional<Sighting> drawn;
  if (board.looks_flat) drawn = co_await see_diagram(photo, board.plane, networks.diagram);
  if (drawn && expected_mistakes(*drawn) < most_mistakes_of_plain_diagram) co_return *drawn;
  const Camera camera = recover_camera(board.plane, photo.size(), board.leans);
  options.stage_ended("camera");
  Sighting real = co_await see_set(photo, camera, networks.squares, options.set);
  if (drawn && expected_mistakes(*drawn) <= expected_mistakes(real)) co_return *drawn;
  co_return real;
}

// `boards` are all those of the page, or none if they have not been looked for.
Task<BoardReading> read_located(const Photo& picture, const LocatedBoard& board, std::vector<BoardToPhoto> boards,
                                BoardNetworks networks, const BoardOptions& options) {
  Sighting seen = co_await see(picture, board, networks, options);
  options.stage_ended("classify");
  const auto positive = [&] { return seen.is_negative ? picture.negative() : picture; };
  // With the sides swapped too, a mirror image is much the same position.
  if (!seen.scores.is_diagram && !seen.scores.sides_guessed && !fixes_orientation(options))
    seen = co_await weigh_mirror(picture, std::move(seen), networks.coordinates);

  SquareScores& scores = seen.scores;
  const auto upright = [&](const BoardOdds& odds) {
    return fixes_orientation(options) ? Orientation{} : orient(odds, seen.hints);
  };
  if (scores.sides_guessed || upright(scores.odds).probability < settled_orientation) {
    const Photo photo = positive();
    seen.hints.coordinates = co_await read_coordinates(photo, seen.plane, networks.coordinates);
  }
  double other_way_round = 0;
  if (scores.sides_guessed) {
    const auto like_a_game = [&](const BoardOdds& odds) {
      const Orientation turned = upright(odds);
      return game_log_likelihood(turned.apply(odds)) + turned.log_likelihood;
    };
    const double lead = seen.sides_log_odds + like_a_game(scores.odds) - like_a_game(with_sides_swapped(scores.odds));
    if (lead < 0) scores.odds = with_sides_swapped(scores.odds);
    if (lead < 0 && scores.is_diagram) seen.is_negative = !seen.is_negative;
    scores.sides_guessed = !scores.is_diagram || std::abs(lead) < settled_negative_log_odds;
    if (scores.sides_guessed) other_way_round = std::max(sigmoid(-std::abs(lead)), least_chance_of_other_sides);
  }
  const Orientation orientation = upright(scores.odds);
  options.stage_ended("orient");

  const BoardOdds position = with_sides_swapped(weigh_position(orientation.apply(scores.odds)), other_way_round);
  TurnClues clues{options.turn};
  Caption caption;
  if (scores.is_diagram) {
    clues.mark = marked_turn(positive(), seen.upright, seen.is_printed, boards);
    // A mark or a caption may be a neighbour's.
    if (boards.empty() && (clues.mark || !options.text.empty())) {
      boards = co_await glance_at_boards(picture, networks.locator);
      clues.mark = marked_turn(positive(), seen.upright, seen.is_printed, boards);
    }
    caption = caption_of(options.text, seen.upright, boards);
    clues.caption = caption.turn;
    const BoardToPhoto from_a8 = plane_from_corner(seen.plane, orientation.a8_corner);
    if (!seen.is_printed) clues.highlights = highlight_strengths(positive(), from_a8, likeliest(position));
  }
  options.stage_ended("decode");
  BoardReading reading = describe(position, seen, board.sure, orientation, clues);
  reading.label = caption.label;
  co_return reading;
}

}  // namespace

Task<LocatedBoard> find_board(const Photo& photo, Network& locator, const std::optional<GivenCorners>& corners) {
  return corners ? look_at_board(photo, locator, plane_from(*corners)) : locate_board(photo, locator);
}

Task<BoardReading> read_board(const Photo& photo, BoardNetworks networks, BoardOptions options) {
  const LocatedBoard board = co_await find_board(photo, networks.locator, options.corners);
  options.stage_ended("locate");
  co_return co_await read_located(photo, board, {}, networks, options);
}

Task<std::vector<BoardReading>> read_boards(const Photo& photo, BoardNetworks networks, BoardOptions options) {
  options.corners.reset();
  const std::vector<LocatedBoard> boards = co_await locate_boards(photo, networks.locator);
  std::vector<BoardToPhoto> planes(boards.size());
  std::ranges::transform(boards, planes.begin(), &LocatedBoard::plane);
  std::vector<BoardReading> readings;
  readings.reserve(boards.size());
  for (const LocatedBoard& board : boards)
    readings.push_back(co_await read_located(photo, board, planes, networks, options));
  co_return readings;
}

Task<std::vector<BoardReading>> read_book_page(const Photo& page, BoardNetworks networks, BoardOptions options) {
  std::vector<BoardReading> ordered;
  if (is_plain_text(page)) co_return ordered;
  std::vector<BoardReading> readings = co_await read_boards(page, networks, std::move(options));
  std::vector<std::string> labels(readings.size());
  std::ranges::transform(readings, labels.begin(), [](const BoardReading& one) { return one.label.value_or(""); });
  for (const size_t index : book_order(labels)) ordered.push_back(std::move(readings[index]));
  co_return ordered;
}

}  // namespace chesslens
