#include "core/vision/chequers.hpp"

#include <doctest/doctest.h>

#include <opencv2/imgproc.hpp>

#include "core/classic/silhouettes.hpp"
#include "core/vision/homography_fit.hpp"
#include "scenes.hpp"

using namespace chesslens;

namespace {

cv::Mat board_seen_by(const Pinhole& camera) {
  constexpr int fraction_bits = 4;
  cv::Mat picture(Pinhole::height, Pinhole::width, CV_8UC4, cv::Scalar(120, 110, 100, 255));
  for (int y = 0; y < 8; ++y) {
    for (int x = 0; x < 8; ++x) {
      std::vector<cv::Point> outline;
      for (const auto& [across, down] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
        const PhotoPoint at = camera.project(x + across, y + down);
        outline.emplace_back(cv::Point2d(at.x - 0.5, at.y - 0.5) * (1 << fraction_bits));
      }
      const cv::Scalar colour = (x + y) % 2 == 0 ? cv::Scalar(225, 215, 190, 255) : cv::Scalar(50, 100, 70, 255);
      cv::fillConvexPoly(picture, outline, colour, cv::LINE_AA, fraction_bits);
    }
  }
  return picture;
}

}  // namespace

TEST_CASE("chequers are found from any side, to a tenth of a square") {
  cv::RNG random(1);
  for (int round = 0; round < 8; ++round) {
    const Pinhole camera(random);
    const BoardToPhoto truth = plane_through(camera.corners());
    const Chequers found = find_chequers(Photo(board_seen_by(camera))).value_or(Chequers{});
    CHECK(found.sure);
    const BoardToPhoto plane = turned_like(found.plane, truth);
    for (const BoardPoint corner : board_corners) CHECK(distance(truth.inverse()(plane(corner)), corner) < 0.1);
  }
}

TEST_CASE("a plane that is a row off goes back onto the chequers, and a true one stays") {
  cv::RNG random(4);
  for (const cv::Point off : {cv::Point(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
    const Pinhole camera(random);
    const BoardToPhoto truth = plane_through(camera.corners());
    const Photo photo(board_seen_by(camera));
    CHECK(!moved_onto_chequers(photo, truth));
    const BoardToPhoto wrong = truth * scale_and_shift<BoardSpace, BoardSpace>(1, off.x, off.y);
    CHECK(distance(moved_onto_chequers(photo, wrong).value_or(wrong)({4, 4}), truth({4, 4})) < 0.01);
  }
}

TEST_CASE("noise has no chequers") {
  cv::Mat noise(240, 320, CV_8UC4);
  cv::RNG(2).fill(noise, cv::RNG::UNIFORM, 0, 256);
  CHECK(!find_chequers(Photo(noise)));
}

TEST_CASE("squares and planes turn alike") {
  for (int corner = 0; corner < 4; ++corner) {
    const BoardToPhoto turned = plane_from_corner({}, corner);
    CHECK(distance(turned({0, 0}), {board_corners[corner].x, board_corners[corner].y}) < 1e-9);
    for (int square = 0; square < 64; ++square) {
      const BoardPoint expected = square_centre(square_from_corner(square, corner));
      CHECK(distance(turned(square_centre(square)), {expected.x, expected.y}) < 1e-9);
    }
  }
}

TEST_CASE("a piece's silhouette and its box lie where a pinhole camera sees its axis") {
  cv::RNG random(3);
  for (int round = 0; round < 20; ++round) {
    const Pinhole camera(random);
    const BoardToPhoto plane = plane_through(camera.corners());
    const Silhouettes silhouettes(camera.eye);
    const int square = 8 * random.uniform(2, 6) + random.uniform(2, 6);
    Bodies bodies;
    bodies[square] = {white_side, 2};
    const cv::Mat1b owners = silhouettes.paint(bodies);
    const Box box = silhouettes.box(square, bodies[square], plane);
    for (const double height : {0.0, 0.5, 1.0}) {
      const PhotoPoint seen = camera.project(square_centre(square).x, square_centre(square).y, height);
      CHECK((box.left < seen.x && seen.x < box.right && box.top < seen.y && seen.y < box.bottom));
      const ViewPoint pixel = (plane * overhead_to_board).inverse()(seen);
      CHECK(owners(cvFloor(pixel.y), cvFloor(pixel.x)) == square);
    }
    CHECK(cv::countNonZero(owners == square) < overhead_square * overhead_square * 3 / 2);
  }
}
