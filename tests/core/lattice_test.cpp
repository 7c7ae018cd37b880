#include "core/board/lattice.hpp"

#include <doctest/doctest.h>

#include "scenes.hpp"

using namespace chesslens;

namespace {

constexpr int columns = Pinhole::width / locator_stride;
constexpr int rows = Pinhole::height / locator_stride;

// What a locator would answer for a board, if it missed some crossings and imagined others.
Tensor painted_maps(const Pinhole& lens, cv::RNG& random, double missed, int imagined) {
  Tensor maps{{1, LocatorMaps::channel_count, rows, columns}, {}};
  maps.values.assign(LocatorMaps::channel_count * rows * columns, -8);
  const auto set = [&](LocatorMaps::Channel channel, PhotoPoint at, double value) {
    const int x = cvFloor(at.x / locator_stride);
    const int y = cvFloor(at.y / locator_stride);
    if (cv::Rect(0, 0, columns, rows).contains(cv::Point(x, y)))
      maps.values[(channel * rows + y) * columns + x] = value;
  };
  const auto add_crossing = [&](PhotoPoint at, bool inner) {
    set(LocatorMaps::crossing, at, random.uniform(1.0, 4.0));
    set(LocatorMaps::inner, at, inner ? 4 : -4);
    set(LocatorMaps::offset_x, at, std::fmod(at.x / locator_stride, 1) - 0.5);
    set(LocatorMaps::offset_y, at, std::fmod(at.y / locator_stride, 1) - 0.5);
  };
  for (int index = 0; index < imagined; ++index) {
    add_crossing({random.uniform(0.0, 1.0) * Pinhole::width, random.uniform(0.0, 1.0) * Pinhole::height}, true);
  }
  for (int y = 0; y <= 8; ++y) {
    for (int x = 0; x <= 8; ++x) {
      if (random.uniform(0.0, 1.0) >= missed) add_crossing(lens.project(x, y), x % 8 > 0 && y % 8 > 0);
    }
  }
  for (int y = 0; y < 200; ++y) {
    for (int x = 0; x < 200; ++x) set(LocatorMaps::board, lens.project(x / 25.0, y / 25.0), 8);
  }
  return maps;
}

}  // namespace

TEST_CASE("the lattice is found among false crossings, with a quarter of its own hidden") {
  cv::RNG random(6);
  for (int trial = 0; trial < 25; ++trial) {
    const Pinhole lens(random);
    const Lattice lattice = fit_lattice(LocatorMaps(painted_maps(lens, random, 0.25, 25))).value();
    CHECK(lattice.support > 0.5);
    for (const PhotoPoint truth : lens.corners()) {
      CHECK(std::ranges::any_of(
          board_corners, [&](BoardPoint corner) { return distance(lattice.to_view(corner), {truth.x, truth.y}) < 3; }));
    }
  }
}

TEST_CASE("maps with no crossings have no lattice") {
  cv::RNG random(7);
  const Pinhole lens(random);
  CHECK_FALSE(fit_lattice(LocatorMaps(painted_maps(lens, random, 1, 0))).has_value());
}
