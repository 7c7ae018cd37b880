#include "palette.hpp"

#include <algorithm>
#include <numeric>
#include <opencv2/imgproc.hpp>

#include "core/vision/odds.hpp"

namespace chesslens {

namespace {

constexpr int tint_bins = 16;
constexpr int lightness_stride = tint_bins * tint_bins;
constexpr int lightness_bins = colour_bins / lightness_stride;
constexpr float darkest = -2.3F;
constexpr float lightness_step = 0.1F;
constexpr float middling_tint = 0.22F;
constexpr float blur_share = 0.22F;  // of a bin, to each neighbour
constexpr float stray_share = 0.02F;
constexpr float shadowed_share = 0.15F;
constexpr int deepest_shadow_bins = 7;
constexpr float most_against_piece = 6;
constexpr float most_between_sides = 3;
constexpr float sheen_share = 0.2F;
constexpr float strongest_sheen = 0.6F;
constexpr int sheen_steps = 6;
constexpr float relief_weight = 0.7F;
constexpr float off_board_weight = 0.4F;

// Fine near grey, since ivory on white differs by little else.
int tint_bin(float tint) { return static_cast<int>(tint_bins / 2.0F * (1 + tint / (std::abs(tint) + middling_tint))); }

int colour_bin(const cv::Vec3f& colour) {
  const int lightness = std::clamp(static_cast<int>((colour[0] - darkest) / lightness_step), 0, lightness_bins - 1);
  return lightness * lightness_stride + tint_bin(colour[1]) * tint_bins + tint_bin(colour[2]);
}

void blur_axis(std::vector<float>& bins, int stride, int length) {
  const std::vector<float> before = bins;
  for (int start = 0; start < colour_bins; start += stride * length) {
    for (int index = start; index < start + stride * (length - 1); ++index) {
      const float flow = blur_share * (before[index] - before[index + stride]);
      bins[index] -= flow;
      bins[index + stride] += flow;
    }
  }
}

// A polished dark square mirrors lamps and white pieces, which takes its colour some of the way to white.
Histogram with_sheen(const Histogram& plain) {
  const auto coordinates = [](int bin) {
    return cv::Vec3f(cv::Vec3i(bin / lightness_stride, bin / tint_bins % tint_bins, bin % tint_bins));
  };
  const cv::Vec3f white = coordinates(colour_bin({}));
  Histogram shiny = plain;
  for (int bin = 0; bin < colour_bins; ++bin) {
    for (int step = 1; step <= sheen_steps && plain.colour[bin] > 0; ++step) {
      const cv::Vec3i at = coordinates(bin) + (white - coordinates(bin)) * (strongest_sheen * step / sheen_steps);
      const float moved = plain.colour[bin] * sheen_share / sheen_steps;
      shiny.colour[at[0] * lightness_stride + at[1] * tint_bins + at[2]] += moved;
      shiny.colour[bin] -= moved;
    }
  }
  return shiny;
}

std::vector<float> logarithms(std::vector<float> values) {
  cv::log(values, values);
  return values;
}

}  // namespace

Binned::Binned(const Overhead& view) : colour(view.colour.size()), relief(view.colour.size()), ground(view.ground) {
  for (int index = 0; index < overhead_side * overhead_side; ++index) {
    colour[0][index] = colour_bin(view.colour[0][index]);
    const float steepness = view.relief[0][index];
    relief.data[index] = static_cast<int>(relief_bins * steepness / (steepness + 0.12F));
  }
  std::array<cv::Vec3f, 2> usual{};
  for (int square = 0; square < 64; ++square) usual[view.is_light(square) ? 0 : 1] += view.bare(square) / 32;
  levelled = colour.clone();
  for (int square = 0; square < 64; ++square) {
    const cv::Vec3f offset = usual[view.is_light(square) ? 0 : 1] - view.bare(square);
    const cv::Rect cell = overhead_cell(square);
    for (int y = cell.y; y < cell.br().y; ++y) {
      for (int x = cell.x; x < cell.br().x; ++x) levelled(y, x) = colour_bin(view.colour(y, x) + offset);
    }
  }
}

void Histogram::add(int colour_bin, int relief_bin, float weight) {
  colour[colour_bin] += weight;
  relief[relief_bin] += weight;
}

float Histogram::pixels() const { return std::accumulate(relief.begin(), relief.end(), 0.0F); }

void Histogram::fade_to(float most) {
  const float share = most / std::max(most, pixels());
  for (float& count : colour) count *= share;
  for (float& count : relief) count *= share;
}

std::vector<float> Histogram::colour_density(float shadowed) const {
  std::vector<float> density = colour;
  for (float& count : density) count *= 1 - shadowed;
  for (int depth = 1; depth <= deepest_shadow_bins && shadowed > 0; ++depth) {
    for (int index = depth * lightness_stride; index < colour_bins; ++index)
      density[index - depth * lightness_stride] += colour[index] * shadowed / deepest_shadow_bins;
  }
  blur_axis(density, 1, tint_bins);
  blur_axis(density, tint_bins, tint_bins);
  blur_axis(density, lightness_stride, lightness_bins);
  const float strays = 1 + stray_share * pixels();
  const float scale = 1 / (pixels() + strays);
  for (float& count : density) count = (count + strays / colour_bins) * scale;
  return density;
}

std::vector<float> Histogram::relief_density() const {
  std::vector<float> density = relief;
  const float strays = 1 + 0.1F * pixels();
  for (float& count : density) count = (count + strays / relief_bins) / (pixels() + strays);
  return density;
}

void learn_pieces(const Binned& view, const cv::Mat1b& owners, const Bodies& bodies, const PieceOdds& odds,
                  PieceLooks& looks, const cv::Mat1b& ignored) {
  for (int pixel = 0; pixel < overhead_side * overhead_side; ++pixel) {
    const uchar owner = owners.data[pixel];
    if (owner == Silhouettes::no_owner || view.ground.data[pixel] > seam) continue;
    if (!ignored.empty() && ignored.data[pixel] != 0) continue;
    const int side = bodies[owner].side - white_side;
    const float weight = odds.empty() ? 1 : sigmoid(2 * odds[0][pixel][side]);
    looks[side].add(view.colour[0][pixel], view.relief.data[pixel], weight);
  }
}

void learn_ground(const Binned& view, const cv::Mat1b& ignored, GroundLooks& looks) {
  for (int pixel = 0; pixel < overhead_side * overhead_side; ++pixel) {
    if (ignored.data[pixel] == 0 && view.ground.data[pixel] != unseen)
      looks[view.ground.data[pixel]].add(view.levelled[0][pixel], view.relief.data[pixel]);
  }
}

GroundLooks ground_looks(const Binned& view, const cv::Mat1b& ignored) {
  GroundLooks looks;
  learn_ground(view, ignored, looks);
  return looks;
}

cv::Mat1b near_pieces(const cv::Mat1b& owners) {
  cv::Mat1b near = owners != Silhouettes::no_owner;
  cv::dilate(near, near, cv::Mat1b(5, 5, 1));
  return near;
}

Palette::Palette(const PieceLooks& pieces, const GroundLooks& ground, Sheen sheen) {
  const auto log_density = [](const Histogram& looks, float shadowed) {
    return LogDensity{logarithms(looks.colour_density(shadowed)), logarithms(looks.relief_density())};
  };
  for (int side = 0; side < 2; ++side) sides_[side] = log_density(pieces[side], 0);
  for (int kind = 0; kind < ground_count; ++kind)
    grounds_[kind] = log_density(
        kind == dark_square && sheen == Sheen::expected ? with_sheen(ground[kind]) : ground[kind], shadowed_share);
}

PieceOdds Palette::odds(const Binned& view, float pixel_limit) const {
  PieceOdds odds(view.colour.size(), cv::Vec2f());
  for (int pixel = 0; pixel < overhead_side * overhead_side; ++pixel) {
    const uchar kind = view.ground.data[pixel];
    if (kind == unseen) continue;
    const int colour = view.colour[0][pixel];
    const int relief = view.relief.data[pixel];
    cv::Vec2f log_likelihood;
    for (int side = 0; side < 2; ++side) {
      log_likelihood[side] = sides_[side].colour[colour] - grounds_[kind].colour[view.levelled[0][pixel]] +
                             relief_weight * (sides_[side].relief[relief] - grounds_[kind].relief[relief]);
    }
    // However unlike the ground a pixel is, it still tells one side from the other.
    const float best = std::max(log_likelihood[0], log_likelihood[1]);
    for (int side = 0; side < 2; ++side) {
      const float capped = std::min(best, pixel_limit) - std::min(best - log_likelihood[side], most_between_sides);
      odds[0][pixel][side] = std::max(capped, -most_against_piece) * (kind > seam ? off_board_weight : 1);
    }
  }
  return odds;
}

}  // namespace chesslens
