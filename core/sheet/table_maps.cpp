#include "table_maps.hpp"

#include <algorithm>
#include <functional>

#include "core/vision/odds.hpp"
#include "ink.hpp"

namespace chesslens {

namespace {

constexpr double least_centre_probability = 0.12;
// Votes for centres nearer than these shares of a cell are for the same cell.
constexpr double same_cell_widths = 0.55;
constexpr double same_cell_heights = 0.5;

}  // namespace

Tensor finder_input(const Photo& ink, const ViewToPhoto& view, cv::Size size) {
  Tensor input{{1, 1, size.height, size.width}, {}};
  append_contrast(ink.warp_finely(view, size), input.values);
  return input;
}

float TableMaps::at(Channel channel, int x, int y) const {
  return output_.values[(channel * output_.shape[2] + y) * output_.shape[3] + x];
}

FoundCell TableMaps::vote(int x, int y) const {
  return {{(x + 0.5) * finder_stride, (y + 0.5) * finder_stride},
          close_cell_width * std::exp(at(log_width, x, y)),
          close_cell_height * std::exp(at(log_height, x, y)),
          std::atan2(at(sine, x, y), at(cosine, x, y)) / 2,
          sigmoid(at(second, x, y)),
          sigmoid(at(ink, x, y)),
          sigmoid(at(area, x, y))};
}

std::vector<FoundCell> TableMaps::votes() const {
  std::vector<FoundCell> all;
  for (int y = 0; y < output_.shape[2]; ++y) {
    for (int x = 0; x < output_.shape[3]; ++x) {
      if (at(area, x, y) > 0) all.push_back(vote(x, y));
    }
  }
  return all;
}

std::vector<FoundCell> TableMaps::cells() const {
  std::vector<FoundCell> near_centres;
  for (int y = 0; y < output_.shape[2]; ++y) {
    for (int x = 0; x < output_.shape[3]; ++x) {
      const double strength = sigmoid(at(centre, x, y));
      if (strength < least_centre_probability) continue;
      FoundCell& cell = near_centres.emplace_back(vote(x, y));
      cell.centre = {cell.centre.x + at(offset_x, x, y) * close_cell_width,
                     cell.centre.y + at(offset_y, x, y) * close_cell_height};
      cell.strength = strength;
    }
  }
  std::ranges::stable_sort(near_centres, std::greater(), &FoundCell::strength);

  std::vector<FoundCell> found;
  std::vector<double> weights;
  for (const FoundCell& cell : near_centres) {
    const auto same = std::ranges::find_if(found, [&](const FoundCell& other) {
      const double across = cell.centre.x - other.centre.x;
      return std::abs(across) < same_cell_widths * other.width &&
             std::abs(cell.centre.y - other.centre.y - across * other.angle) < same_cell_heights * other.height;
    });
    const double weight = std::pow(cell.strength, 3);
    if (same == found.end()) {
      found.push_back(cell);
      weights.push_back(weight);
      continue;
    }
    const double share = weight / (weights[same - found.begin()] += weight);
    same->centre = {std::lerp(same->centre.x, cell.centre.x, share), std::lerp(same->centre.y, cell.centre.y, share)};
    for (const auto field :
         {&FoundCell::width, &FoundCell::height, &FoundCell::angle, &FoundCell::second, &FoundCell::ink}) {
      (*same).*field = std::lerp((*same).*field, cell.*field, share);
    }
  }
  return found;
}

}  // namespace chesslens
