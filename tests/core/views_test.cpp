#include "core/board/views.hpp"

#include <doctest/doctest.h>

#include "core/board/sides.hpp"
#include "core/board/visibility.hpp"
#include "core/vision/given_corners.hpp"
#include "scenes.hpp"

using namespace chesslens;

namespace {

const cv::Vec3d from_white(4, 14, 9);
const cv::Vec3d from_side(15, 4, 9);

Sighting view_of(std::string_view letters, const cv::Vec3d& eye) {
  Sighting seen;
  seen.scores.odds = odds_of(letters);
  seen.eye = eye;
  return seen;
}

std::string quarter_turned(std::string_view letters) {
  std::string turned(64, '.');
  for (int square = 0; square < 64; ++square) turned[8 * (square % 8) + 7 - square / 8] = letters[square];
  return turned;
}

std::string scattered(cv::RNG& random) {
  std::string letters(64, '.');
  for (int piece = 0; piece < 12; ++piece) letters[random.uniform(0, 64)] = piece_letters[random.uniform(1, 13)];
  return letters;
}

std::string with(std::string letters, const char* square, char piece) {
  letters[square_named(square)] = piece;
  return letters;
}

double chance_of(const Sighting& seen, const char* square, char piece) {
  return seen.scores.odds[square_named(square)][piece_letters.find(piece)];
}

}  // namespace

TEST_CASE("a view is lined up from whichever side it was taken, and in a mirror") {
  cv::RNG random(1);
  for (int round = 0; round < 40; ++round) {
    const std::string letters = scattered(random);
    std::string other = letters;
    for (int turn = 0; turn < round % 4; ++turn) other = quarter_turned(other);
    for (int row = 0; row < 8 && round % 3 == 0; ++row) std::reverse(&other[8 * row], &other[8 * row] + 8);
    const Sighting lined = lined_up(view_of(other, from_side), view_of(letters, from_white));
    CHECK(likeliest(lined.scores.odds) == placement_of(letters));
    CHECK(lined.is_mirrored == (round % 3 == 0));
  }
}

TEST_CASE("a view whose sides are a guess takes those of the other") {
  Sighting swapped = view_of(italian_game, from_side);
  swapped.scores.odds = with_sides_swapped(swapped.scores.odds);
  swapped.scores.sides_guessed = true;
  CHECK(likeliest(lined_up(swapped, view_of(italian_game, from_white)).scores.odds) == placement_of(italian_game));
}

TEST_CASE("a second side makes a square surer, and copies of one view do not") {
  Sighting first = view_of(italian_game, from_white);
  first.scores.odds[square_named("c5")] = odds_of('b', 0.7);
  Sighting second = first;
  second.eye = from_side;
  CHECK(chance_of(combined(std::vector(9, first)), "c5", 'b') == doctest::Approx(0.7));
  CHECK(chance_of(combined(std::vector{first, second}), "c5", 'b') > 0.85);
}

TEST_CASE("the view that shows a square counts for more than the one in which a king hides it") {
  const std::string king_in_front = with(std::string(64, '.'), "e3", 'K');
  Sighting hidden = view_of(king_in_front, {4.5, 15, 5});
  Sighting clear = view_of(king_in_front, from_side);
  hidden.scores.odds[square_named("e4")] = odds_of('.', 0.99);
  clear.scores.odds[square_named("e4")] = odds_of('p', 0.8);
  CHECK(chance_of(combined(std::vector{hidden, clear}), "e4", 'p') > 0.5);
  hidden.eye = {4.5, -7, 5};
  CHECK(chance_of(combined(std::vector{hidden, clear}), "e4", 'p') < 0.5);
}

TEST_CASE("what one view has cropped or covered, the other supplies") {
  Sighting first = view_of(with(with(std::string(italian_game), "a1", '.'), "h8", '.'), from_white);
  first.scores.unseen.set(square_named("a1"));
  first.scores.covered.set(square_named("h8"));
  const Sighting both = combined(std::vector{first, view_of(italian_game, from_side)});
  CHECK(likeliest(both.scores.odds) == placement_of(italian_game));
  CHECK((both.scores.unseen | both.scores.covered).none());
  CHECK(combined(std::vector{first, first}).scores.covered == first.scores.covered);
}

TEST_CASE("one move makes another position, and one misread piece does not") {
  const std::string before(italian_game);
  const auto dispute = [&](const std::string& after) {
    return dispute_between(view_of(before, from_white), view_of(after, from_side));
  };
  const Dispute moved = dispute(with(with(before, "h7", '.'), "h5", 'p'));
  CHECK(moved.is_other_position);
  CHECK(moved.squares.count() == 2);
  CHECK_FALSE(dispute(with(before, "h7", '.')).is_other_position);
  CHECK_FALSE(dispute(with(with(before, "d1", 'K'), "e1", 'Q')).is_other_position);
}

TEST_CASE("a standing piece's box holds its foot and its top, as a pinhole camera projects them") {
  cv::RNG random(2);
  for (int round = 0; round < 50; ++round) {
    const Pinhole lens(random);
    const BoardPoint foot = square_centre(8 * random.uniform(2, 6) + random.uniform(2, 6));
    const Box box =
        box_of_standing({plane_from({lens.corners(), true}), lens.eye}, foot, 1.5, {Pinhole::width, Pinhole::height});
    for (const double height : {0.0, 1.5}) {
      const auto [x, y] = lens.project(foot.x, foot.y, height);
      CHECK((x > box.left && x < box.right && y > box.top && y < box.bottom));
    }
    CHECK(lens.project(foot.x, foot.y, 2.4).y < box.top);
  }
}
