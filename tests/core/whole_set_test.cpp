#include "core/board/whole_set.hpp"

#include <doctest/doctest.h>

#include "core/board/decode.hpp"
#include "core/vision/given_corners.hpp"
#include "scenes.hpp"

using namespace chesslens;

namespace {

const cv::Vec3d low_eye(4, 16, 8);
const cv::Vec3d overhead_eye(4, 4, 25);

SquareOdds between(char one, char other, double chance_of_one) {
  SquareOdds odds{};
  odds.fill(1e-6);
  odds[piece_letters.find(one)] = chance_of_one;
  odds[piece_letters.find(other)] = 1 - chance_of_one;
  return odds;
}

SquareScores empty_board() {
  SquareScores scores;
  scores.odds = odds_of(std::string(64, '.'));
  return scores;
}

void stand(SquareScores& scores, const char* square, const SquareOdds& odds, double height) {
  scores.odds[square_named(square)] = odds;
  scores.heights[square_named(square)] = height;
}

// Of a cone, as the crop of its square shows it.
Outline outline_of(const Pinhole& lens, const ViewToPhoto& view, BoardPoint foot, double height) {
  Outline outline{};
  outline.fill(-100);
  const auto include = [&](PhotoPoint point) {
    const ViewPoint at = view.inverse()(point);
    for (int index = 0; index < outline_directions; ++index) {
      const double angle = 2 * std::numbers::pi * index / outline_directions;
      const double reach = (at.x - crop_width / 2.0) * std::cos(angle) + (at.y - crop_height / 2.0) * std::sin(angle);
      outline[index] = std::max(outline[index], static_cast<float>(reach / outline_unit));
    }
  };
  include(lens.project(foot.x, foot.y, height));
  for (int step = 0; step < 63; ++step)
    include(lens.project(foot.x + 0.33 * std::cos(step / 10.0), foot.y + 0.33 * std::sin(step / 10.0)));
  return outline;
}

}  // namespace

TEST_CASE("a cone's outline gives its height and the window of its head, wherever it stands on its square") {
  cv::RNG random(3);
  for (int round = 0; round < 60; ++round) {
    const Pinhole lens(random);
    const Camera camera{plane_from({lens.corners(), true}), lens.eye};
    const int square = random.uniform(0, 64);
    const BoardPoint foot{square_centre(square).x + random.uniform(-0.1, 0.1),
                          square_centre(square).y + random.uniform(-0.1, 0.1)};
    if (cv::norm(lean_from(lens.eye, foot)) < 0.5) continue;
    const double height = random.uniform(1.0, 2.0);
    const ViewToPhoto view = cut_crops(Photo(cv::Mat3b(8, 8, cv::Vec3b())), camera, std::array{square}).views[0];
    const Outline outline = outline_of(lens, view, foot, height);
    CHECK(height_of(outline, camera, square) == doctest::Approx(height).epsilon(0.02));
    const ViewPoint tip = (view * head_window(outline)).inverse()(lens.project(foot.x, foot.y, height));
    CHECK(distance(tip, {crop_width / 2.0, 12}) < 6);
  }
}

TEST_CASE("a doubtful piece takes the name of those that are as tall, in either colour") {
  SquareScores scores = empty_board();
  for (const char* square : {"a7", "b7", "c7"}) stand(scores, square, odds_of('p'), 0.9);
  for (const char* square : {"c8", "f8"}) stand(scores, square, odds_of('b'), 1.35);
  stand(scores, "c4", between('P', 'B', 0.7), 1.35);
  stand(scores, "g4", between('B', 'P', 0.7), 0.9);
  const Placement named = likeliest(named_together(scores, low_eye));
  CHECK(named[square_named("c4")] == 'B');
  CHECK(named[square_named("g4")] == 'P');
  CHECK(likeliest(named_together(scores, overhead_eye)) == likeliest(scores.odds));
}

TEST_CASE("of two that look like a side's king, the taller is") {
  SquareScores scores = empty_board();
  stand(scores, "d4", between('K', 'Q', 0.95), 1.65);
  stand(scores, "g4", between('K', 'Q', 0.9), 1.95);
  stand(scores, "e8", odds_of('k'), 1.95);
  const Placement named = likeliest(weigh_position(named_together(scores, low_eye)));
  CHECK(named[square_named("d4")] == 'Q');
  CHECK(named[square_named("g4")] == 'K');
}

TEST_CASE("the tallest piece of a position with no king stays what it clearly is") {
  SquareScores scores = empty_board();
  stand(scores, "d4", odds_of('Q'), 1.7);
  stand(scores, "a2", odds_of('P'), 0.9);
  CHECK(likeliest(weigh_position(named_together(scores, low_eye))) == likeliest(scores.odds));
}

TEST_CASE("a heap from several sets keeps its many queens and kings") {
  SquareScores scores = empty_board();
  for (const char* square : {"a1", "b8", "c3", "d6", "e5", "h8", "h1"})
    stand(scores, square, between('Q', 'B', 0.9), 0);
  for (const char* square : {"a5", "f1", "g4"}) stand(scores, square, between('k', 'q', 0.9), 0);
  CHECK(likeliest(weigh_position(scores.odds)) == likeliest(scores.odds));
}
