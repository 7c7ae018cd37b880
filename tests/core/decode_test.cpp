#include "core/board/decode.hpp"

#include <doctest/doctest.h>

#include "core/board/orient.hpp"
#include "scenes.hpp"

using namespace chesslens;

namespace {

std::string likeliest_letters(const BoardOdds& odds) {
  std::string letters;
  for (const SquareOdds& square : odds) letters += piece_letters[std::ranges::max_element(square) - square.begin()];
  return letters;
}

SquareOdds torn_between(char likelier, char other) {
  SquareOdds odds = odds_of(likelier);
  odds[piece_letters.find(likelier)] = 0.65;
  odds[piece_letters.find(other)] = 0.35;
  return odds;
}

}  // namespace

TEST_CASE("what a set holds settles a doubtful square") {
  BoardOdds seen = odds_of(italian_game);
  seen[square_named("e1")] = torn_between('Q', 'K');
  seen[square_named("d3")] = torn_between('B', 'P');
  seen[square_named("a8")] = torn_between('p', 'r');
  CHECK(likeliest_letters(weigh_position(seen)) == italian_game);
}

TEST_CASE("a diagram of pawns alone gets no king, where a game's doubtful king is still found") {
  std::string pawns(italian_game);
  std::ranges::replace_if(pawns, [](char piece) { return piece != 'P' && piece != 'p'; }, '.');
  BoardOdds seen = odds_of(pawns);
  seen[square_named("g2")] = torn_between('P', 'K');
  seen[square_named("g7")] = torn_between('p', 'k');
  CHECK(likeliest_letters(weigh_diagram(seen)) == pawns);
  seen = odds_of(italian_game);
  seen[square_named("e1")] = torn_between('Q', 'K');
  seen[square_named("e8")] = torn_between('b', 'k');
  CHECK(likeliest_letters(weigh_diagram(seen)) == italian_game);
}

TEST_CASE("clear evidence wins over the rules") {
  std::string odd(italian_game);
  odd[square_named("h5")] = 'Q';
  odd[square_named("e8")] = '.';
  odd[square_named("a4")] = 'N';
  CHECK(likeliest_letters(weigh_position(odds_of(odd))) == odd);
}

TEST_CASE("a game is turned upright from any side, even with the colours a quarter turn off") {
  cv::Mat1b grid(8, 8);
  std::ranges::copy(italian_game, grid.data);
  for (int corner = 0; corner < 4; ++corner) {
    const BoardOdds on_grid = odds_of(std::string(grid.begin(), grid.end()));
    for (const double lightness : {-1.0, 1.0}) {
      const Orientation orientation = orient(on_grid, photo_hints(lightness, {4, 14, 9}));
      CHECK(orientation.a8_corner == corner);
      CHECK(orientation.probability > 0.95);
      CHECK(likeliest_letters(orientation.apply(on_grid)) == italian_game);
    }
    cv::rotate(grid.clone(), grid, cv::ROTATE_90_CLOCKWISE);
  }
}

TEST_CASE("an empty board has a light a8, and is otherwise a guess") {
  cv::Mat3b board(80, 80);
  board.forEach(
      [](cv::Vec3b& pixel, const int* at) { pixel = cv::Vec3b::all((at[0] / 10 + at[1] / 10) % 2 ? 200 : 60); });
  const double lightness = first_square_lightness(Photo(board), scale_and_shift<BoardSpace, PhotoSpace>(10, 0, 0));
  const Orientation orientation = orient(odds_of(std::string(64, '.')), photo_hints(lightness, {4, 4, 12}));
  CHECK(orientation.a8_corner % 2 == 1);
  CHECK(orientation.probability < 0.6);
}
