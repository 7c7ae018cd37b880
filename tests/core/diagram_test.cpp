#include "core/board/diagram.hpp"

#include <doctest/doctest.h>

#include "core/board/coordinates.hpp"
#include "core/board/read_board.hpp"
#include "core/board/reading_order.hpp"
#include "scenes.hpp"
#include "scripted_network.hpp"

using namespace chesslens;

namespace {

constexpr int pitch = 32;
constexpr int side = 10 * pitch;
constexpr std::string_view two_kings =
    "........"
    "........"
    "........"
    "..k..K.."
    "........"
    "........"
    "........"
    "........";

// A piece is a level of red, and green lies along the top of each square. Outside, blue marks the edge from a8 to h8.
cv::Mat3b drawn(std::string_view shown, std::optional<int> lettered_top) {
  cv::Mat3b pixels(side, side, cv::Vec3b());
  for (int square = 0; square < 64; ++square) {
    cv::Mat3b cell = pixels(cv::Rect((1 + square % 8) * pitch, (1 + square / 8) * pitch, pitch, pitch));
    cell = cv::Vec3b(15 * piece_letters.find(shown[square]), 0, 0);
    cell(cv::Rect(8, 4, 16, 4)) = cv::Vec3b(0, 240, 0);
  }
  if (lettered_top) pixels(cv::Rect(pitch, *lettered_top, 8 * pitch, pitch)) = cv::Vec3b(0, 0, 240);
  return pixels;
}

float at(const Tensor& views, int view, int colour, cv::Point pixel) {
  return views.values.at(((view * 3 + colour) * views.shape[2] + pixel.y) * views.shape[3] + pixel.x);
}

BoardReading read(const cv::Mat& pixels, float printed_logit) {
  ScriptedNetwork locator([](const std::vector<Tensor>&) {
    constexpr int cells = close_view_side / locator_stride;
    return std::vector<Tensor>{{{1, LocatorMaps::channel_count, cells, cells},
                                std::vector<float>(LocatorMaps::channel_count * cells * cells, 1)}};
  });
  ScriptedNetwork diagram([&](const std::vector<Tensor>& inputs) {
    const Tensor& crops = inputs[0];
    std::vector<Tensor> outputs{
        {{64, piece_count}, std::vector<float>(64 * piece_count)}, {{4}, {}}, {{1}, {printed_logit}}};
    const float black = at(crops, 0, 2, {20, 20});
    for (const cv::Point edge : {cv::Point(20, 10), {30, 20}, {20, 30}, {10, 20}})
      outputs[1].values.push_back(10 * (at(crops, 0, 1, edge) - black));
    const float full = std::ranges::max(outputs[1].values) / 10;
    for (int crop = 0; crop < 64; ++crop)
      outputs[0].values.at(crop * piece_count + cvRound(16 * (at(crops, crop, 0, {20, 20}) - black) / full)) = 14;
    return outputs;
  });
  ScriptedNetwork coordinates([](const std::vector<Tensor>& inputs) {
    std::vector<float> log_likelihood(16);
    for (int strip = 0; strip < 4; ++strip)
      log_likelihood[4 * strip] = at(inputs[0], strip, 2, {160, 20}) > at(inputs[0], strip, 0, {160, 20}) ? 12 : 0;
    return std::vector<Tensor>{{{4, 4}, log_likelihood}};
  });
  const GivenCorners corners{corners_of(scale_and_shift<BoardSpace, PhotoSpace>(pitch, pitch, pitch)), false};
  const Photo photo(pixels);
  return read_board({&photo, 1}, {locator, locator, diagram, coordinates, locator}, {corners, {}}).await_resume();
}

std::string reversed(std::string_view squares) { return {squares.rbegin(), squares.rend()}; }

}  // namespace

TEST_CASE("a diagram of a game gives the true position from either side, and at any turn of the picture") {
  for (const std::string& shown : {std::string(italian_game), reversed(italian_game)}) {
    cv::Mat pixels = drawn(shown, {});
    for (int turn = 0; turn < 4; ++turn) {
      const BoardReading reading = read(pixels, -5);
      CHECK(reading.fen.starts_with("r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R "));
      CHECK(reading.is_diagram);
      CHECK(reading.reliable);
      cv::rotate(pixels.clone(), pixels, cv::ROTATE_90_CLOCKWISE);
    }
  }
}

TEST_CASE(
    "where the pieces say nothing, a screen's side is a guess, a book's is White's, and coordinates settle both") {
  CHECK(read(drawn(two_kings, {}), -5).warnings == std::vector{BoardWarning::orientation_guessed});
  CHECK(read(drawn(two_kings, {}), 5).fen.starts_with("8/8/8/2k2K2/8/8/8/8 "));
  for (const float printed_logit : {-5, 5}) {
    const BoardReading reading = read(drawn(two_kings, side - pitch), printed_logit);
    CHECK(reading.fen.starts_with("8/8/8/8/2K2k2/8/8/8 "));
    CHECK(reading.warnings.empty());
    CHECK(distance(reading.corners[0], {side - pitch, side - pitch}) < 0.01);
    CHECK(reading.squares[square_named("c4")].box.left == doctest::Approx(6 * pitch));
  }
}

TEST_CASE("the boards of a tilted page, shuffled, are put back in rows") {
  cv::RNG random(8);
  for (int trial = 0; trial < 200; ++trial) {
    const int columns = random.uniform(1, 5);
    std::vector<size_t> places(columns * random.uniform(1, 5));
    std::iota(places.begin(), places.end(), 0);
    for (size_t& place : places) std::swap(place, places[random(places.size())]);
    const double tilt = random.uniform(-0.1, 0.1);
    const BoardToPhoto page{{std::cos(tilt), -std::sin(tilt), 0, std::sin(tilt), std::cos(tilt), 0, 0, 0, 1}};
    std::vector<BoardToPhoto> boards;
    boards.reserve(places.size());
    for (const int place : places) {
      const int row = place / columns;
      boards.push_back(page * scale_and_shift<BoardSpace, BoardSpace>(1, 10 * (place % columns),
                                                                      11 * row + random.uniform(0.0, 1.0)));
    }
    CHECK(std::ranges::is_sorted(reading_order(boards), {}, [&](size_t index) { return places[index]; }));
  }
}

TEST_CASE("an open book is read page by page") {
  std::vector<BoardToPhoto> boards;
  for (const double top : {0, 12}) {
    for (const double left : {0, 10, 28, 38}) boards.push_back(scale_and_shift<BoardSpace, PhotoSpace>(1, left, top));
  }
  CHECK(reading_order(boards) == std::vector<size_t>{0, 1, 4, 5, 2, 3, 6, 7});
}
