#include "flatness.hpp"

#include <algorithm>

#include "palette.hpp"

namespace chesslens {

namespace {

constexpr double least_relief_ratio = 1.5;
constexpr double least_added_relief = 0.03;
constexpr double most_blemish_relief = 0.85;
constexpr double most_blemish_share_of_peers = 0.7;
constexpr size_t least_peers = 3;

// Each piece's, as a multiple of the least that a piece has over such ground.
std::array<double, 64> reliefs_of(const Overhead& view, const Silhouettes& silhouettes, const Bodies& bodies) {
  const cv::Mat1b near = near_pieces(silhouettes.paint(bodies));
  const std::array bare{cv::mean(view.relief, (view.ground == light_square) & ~near)[0],
                        cv::mean(view.relief, (view.ground == dark_square) & ~near)[0]};
  std::array<double, 64> reliefs{};
  for (int square = 0; square < 64; ++square) {
    if (bodies[square].side == nobody) continue;
    double relief = 0;
    double least = 0;
    silhouettes.for_each_pixel(square, bodies[square], [&](int pixel) {
      if (view.ground.data[pixel] >= seam) return;
      relief += view.relief[0][pixel];
      least += least_relief_ratio * bare[view.ground.data[pixel]] + least_added_relief;
    });
    reliefs[square] = least > 0 ? relief / least : 1;
  }
  return reliefs;
}

}  // namespace

void drop_flat_pieces(const Overhead& view, const Silhouettes& silhouettes, Bodies& bodies) {
  const std::array<double, 64> reliefs = reliefs_of(view, silhouettes, bodies);
  for (int square = 0; square < 64; ++square) {
    if (reliefs[square] < 1) bodies[square] = {};
  }
}

std::vector<int> find_blemishes(const Overhead& view, const Silhouettes& silhouettes, const Bodies& bodies) {
  const std::array<double, 64> reliefs = reliefs_of(view, silhouettes, bodies);
  std::vector<int> blemishes;
  for (int square = 0; square < 64; ++square) {
    if (bodies[square].side == nobody || reliefs[square] >= most_blemish_relief) continue;
    std::vector<double> peers;
    for (int other = 0; other < 64; ++other) {
      if (other != square && bodies[other].side == bodies[square].side && view.is_light(other) == view.is_light(square))
        peers.push_back(reliefs[other]);
    }
    std::ranges::sort(peers);
    if (peers.size() >= least_peers && reliefs[square] < most_blemish_share_of_peers * peers[peers.size() / 2])
      blemishes.push_back(square);
  }
  return blemishes;
}

}  // namespace chesslens
