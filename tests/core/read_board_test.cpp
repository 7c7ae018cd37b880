#include "core/board/read_board.hpp"

#include <doctest/doctest.h>

#include "core/board/crops.hpp"
#include "core/board/sides.hpp"
#include "core/chess/legality.hpp"
#include "core/error.hpp"
#include "scenes.hpp"
#include "scripted_network.hpp"

using namespace chesslens;

namespace {

// From straight above.
std::vector<Tensor> sees_nothing(const std::vector<Tensor>& inputs) {
  const int rows = inputs[0].shape[2] / locator_stride;
  const int columns = inputs[0].shape[3] / locator_stride;
  std::vector<float> maps(LocatorMaps::channel_count * rows * columns, -3);
  std::fill_n(&maps[LocatorMaps::lean_x * rows * columns], 2 * rows * columns, 0);
  return {{{1, LocatorMaps::channel_count, rows, columns}, maps}};
}

// The first crop is of the first square, and the rays say where the others lie from it.
std::vector<Tensor> answers_for(const BoardOdds& seen, const std::vector<Tensor>& inputs) {
  const int count = inputs[1].shape[0];
  const std::vector<float>& rays = inputs[1].values;
  std::vector<Tensor> outputs{{{count, piece_count}, {}},
                              {{count, outline_directions}, std::vector<float>(count * outline_directions, 1)},
                              {{count, 1}, std::vector<float>(count, 1)},
                              {{count, 1}, std::vector<float>(count)}};
  for (int crop = 0; crop < count; ++crop) {
    const int square = cvRound(rays[3 * crop] - rays[0]) + 8 * cvRound(rays[3 * crop + 1] - rays[1]);
    for (const double probability : seen[square]) outputs[0].values.push_back(std::log(probability));
  }
  return outputs;
}

GivenCorners corners_from(double left) {
  return {{{{left, 0}, {left + 160, 0}, {left + 160, 160}, {left, 160}}}, true};
}

BoardReading read(const BoardOdds& seen, const BoardOptions& options = {corners_from(0), {}},
                  const cv::Mat4b& pixels = cv::Mat4b(160, 160, cv::Vec4b::all(100))) {
  ScriptedNetwork locator(sees_nothing);
  ScriptedNetwork squares([&](const std::vector<Tensor>& inputs) { return answers_for(seen, inputs); });
  ScriptedNetwork unused([](const std::vector<Tensor>&) { return std::vector<Tensor>{}; });
  ScriptedNetwork no_coordinates(
      [](const std::vector<Tensor>&) { return std::vector<Tensor>{{{4, 4}, std::vector<float>(16)}}; });
  const Photo photo(pixels);
  return read_board({&photo, 1}, {locator, squares, unused, no_coordinates, unused}, options).await_resume();
}

}  // namespace

TEST_CASE("a clear game is read whole, and is reliable") {
  const BoardReading reading = read(odds_of(italian_game));
  CHECK(reading.fen == "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 0 1");
  CHECK(reading.reliable);
  CHECK(reading.doubtful.empty());
  CHECK(distance(reading.corners[3], {0, 160}) < 0.01);
}

TEST_CASE("doubtful squares come worst first, and spoil the reading's reliability") {
  BoardOdds seen = odds_of(italian_game);
  seen[square_named("c5")] = odds_of('b', 0.25);
  seen[square_named("c4")] = odds_of('B', 0.1);
  const BoardReading reading = read(seen);
  CHECK(reading.doubtful == std::vector{square_named("c4"), square_named("c5")});
  CHECK_FALSE(reading.reliable);
}

TEST_CASE("a square that the rules had to settle against its looks is doubtful, unless it was a near thing") {
  const int e1 = square_named("e1");
  const auto with_king_at = [&](double probability) {
    BoardOdds seen = odds_of(italian_game);
    seen[e1] = odds_of('Q');
    seen[e1][piece_letters.find('Q')] -= probability;
    seen[e1][piece_letters.find('K')] = probability;
    return read(seen);
  };
  const BoardReading overruled = with_king_at(0.002);
  CHECK(overruled.squares[e1].candidates[0].piece == 'K');
  CHECK(overruled.squares[e1].candidates[0].probability > 0.95);
  CHECK(overruled.doubtful == std::vector{e1});
  CHECK(with_king_at(0.4).fen == overruled.fen);
  CHECK(with_king_at(0.4).reliable);
}

TEST_CASE("Black moves when in check, and saying otherwise makes the position illegal") {
  std::string check(italian_game);
  check[square_named("c4")] = '.';
  check[square_named("f7")] = 'B';
  CHECK(read(odds_of(check)).fen.ends_with(" b KQkq - 0 1"));
  CHECK(read(odds_of(check), {corners_from(0), Colour::white}).warnings == std::vector{BoardWarning::illegal_position});
}

TEST_CASE("squares outside the photo are doubtful") {
  const BoardReading reading = read(odds_of(italian_game), {corners_from(15), {}});
  CHECK(reading.warnings == std::vector{BoardWarning::board_cropped});
  CHECK(reading.doubtful.size() == 8);
  CHECK(std::ranges::all_of(reading.doubtful, [](int square) { return square % 8 == 7; }));
}

TEST_CASE("between two colours of like lightness, the position says which side is White") {
  const auto painted = [](const cv::Vec4b& white, const cv::Vec4b& black) {
    cv::Mat4b pixels(160, 160, white);
    pixels.rowRange(0, 80) = black;
    return pixels;
  };
  const BoardOdds swapped = with_sides_swapped(odds_of(italian_game));
  const BoardOptions bare{GivenCorners{corners_from(0).points, false}, {}};
  const BoardReading guessed = read(swapped, bare, painted({230, 120, 20, 255}, {60, 190, 70, 255}));
  CHECK(guessed.fen == read(odds_of(italian_game)).fen);
  CHECK(guessed.warnings == std::vector{BoardWarning::sides_guessed});
  CHECK(guessed.doubtful.size() == 32);  // every piece
  // Boxwood and rosewood.
  const BoardReading plain = read(odds_of(italian_game), bare, painted({210, 160, 90, 255}, {170, 100, 60, 255}));
  CHECK(plain.warnings.empty());
}

TEST_CASE("a photo in which the locator sees nothing has no board") {
  CHECK_THROWS_WITH_AS(read(odds_of(italian_game), {}), doctest::Contains("No chessboard"), Error);
}

TEST_CASE("a side cannot have more extra pieces than it has lost pawns") {
  Placement placement = placement_of(italian_game);
  placement[square_named("a4")] = 'N';
  CHECK_FALSE(is_legal(placement, Colour::white));
  placement[square_named("a2")] = no_piece;
  CHECK(is_legal(placement, Colour::white));
}
