#include "arrangement.hpp"

#include <algorithm>
#include <bit>

namespace chesslens {

namespace {

// Neighbouring pixels err together, so many of them make one observation.
constexpr float pixels_per_observation = 20;
constexpr float piece_cost = 2;
constexpr float shift_deviation_pixels = 2.2F;
constexpr std::array<float, body_sizes> size_cost{0.6F, 0, 0, 0.2F, 0.6F, 1.5F};
constexpr int shift_step = 2;
constexpr double eye_miss_cost = 2.5;
constexpr double least_eye_height_squares = 3.5;

float prior_cost(Body body) {
  const float shift = (body.shift_x * body.shift_x + body.shift_y * body.shift_y) /
                      (2 * shift_deviation_pixels * shift_deviation_pixels);
  return piece_cost + size_cost[body.size] + shift;
}

}  // namespace

Side Choices::best() const {
  return static_cast<Side>(std::ranges::max_element(log_likelihood) - log_likelihood.begin());
}

float Choices::margin() const {
  return log_likelihood[best()] - std::max(log_likelihood[(best() + 1) % 3], log_likelihood[(best() + 2) % 3]);
}

Arrangement::Arrangement(const Silhouettes& silhouettes, PieceOdds odds, const Bodies& bodies)
    : silhouettes_(&silhouettes), odds_(std::move(odds)), cover_(odds_.total()) {
  for (int square = 0; square < 64; ++square) set(square, bodies[square]);
}

void Arrangement::set(int square, Body body) {
  const std::uint64_t own = std::uint64_t{1} << silhouettes_->depth(square);
  for (const Body& toggled : {bodies_[square], body}) {
    if (toggled.side != nobody) silhouettes_->for_each_pixel(square, toggled, [&](int pixel) { cover_[pixel] ^= own; });
  }
  bodies_[square] = body;
}

float Arrangement::log_likelihood() const {
  float total = 0;
  for (int square = 0; square < 64; ++square) {
    const Body body = bodies_[square];
    if (body.side == nobody) continue;
    total -= prior_cost(body);
    silhouettes_->for_each_pixel(square, body, [&](int pixel) {
      if (std::countr_zero(cover_[pixel]) == silhouettes_->depth(square))
        total += odds_[0][pixel][body.side - white_side] / pixels_per_observation;
    });
  }
  return total;
}

Choices Arrangement::choices(int square) const {
  // Running sums along each row of what a piece here would gain: nothing behind a nearer piece, and less before
  // another.
  const cv::Rect area = silhouettes_->bounds(square);
  const int depth = silhouettes_->depth(square);
  const std::uint64_t others = ~(std::uint64_t{1} << depth);
  cv::Mat2f sums(area.height, area.width + 1);
  for (int y = 0; y < area.height; ++y) {
    cv::Vec2f total;
    sums(y, 0) = total;
    for (int x = 0; x < area.width; ++x) {
      const int pixel = (area.y + y) * overhead_side + area.x + x;
      const int nearest = std::countr_zero(cover_[pixel] & others);
      const cv::Vec2f& odds = odds_[0][pixel];
      if (nearest > depth) {
        const float held = nearest < 64 ? odds[bodies_[silhouettes_->near_to_far()[nearest]].side - white_side] : 0;
        total += odds - cv::Vec2f(held, held);
      }
      sums(y, x + 1) = total;
    }
  }

  Choices best{{}, {0, -1e9F, -1e9F}};
  for (std::uint8_t size = 0; size < body_sizes; ++size) {
    for (int down = -max_body_shift; down <= max_body_shift; down += shift_step) {
      for (int across = -max_body_shift; across <= max_body_shift; across += shift_step) {
        cv::Vec2f gain;
        for (const Span& span : silhouettes_->spans(square, size)) {
          const cv::Vec2f* row = sums[span.y + down - area.y];
          gain += row[span.end + across - area.x] - row[span.left + across - area.x];
        }
        for (const Side side : {white_side, black_side}) {
          const Body body{side, size, static_cast<std::int8_t>(across), static_cast<std::int8_t>(down)};
          const float log_likelihood = gain[side - white_side] / pixels_per_observation - prior_cost(body);
          if (log_likelihood <= best.log_likelihood[side]) continue;
          best.log_likelihood[side] = log_likelihood;
          best.bodies[side] = body;
        }
      }
    }
  }
  return best;
}

std::array<Choices, 64> Arrangement::choose_all() {
  std::array<Choices, 64> all;
  for (const int square : silhouettes_->near_to_far()) {
    all[square] = choices(square);
    set(square, all[square].bodies[all[square].best()]);
  }
  return all;
}

void Arrangement::fit_all(const Sides& sides) {
  for (int square = 0; square < 64; ++square) {
    if (sides[square] != bodies_[square].side) set(square, {sides[square], 1});
  }
  for (const int square : silhouettes_->near_to_far()) {
    if (sides[square] != nobody) set(square, choices(square).bodies[sides[square]]);
  }
}

Sides sides_of(const Bodies& bodies) {
  Sides sides{};
  std::ranges::transform(bodies, sides.begin(), &Body::side);
  return sides;
}

cv::Vec3d fit_eye(const cv::Vec3d& start, const PieceOdds& odds, const Sides* sides) {
  const cv::Vec3d middle(4, 4, 0);
  const double range = cv::norm(start - middle);
  const auto score = [&](const cv::Vec3d& eye) {
    const Silhouettes silhouettes(eye);
    Arrangement arrangement(silhouettes, odds);
    sides != nullptr ? arrangement.fit_all(*sides) : void(arrangement.choose_all());
    // Heavy-tailed: the start is good unless the photo was cropped or squared up.
    const double miss = cv::norm(eye - start) / (0.08 * range);
    return arrangement.log_likelihood() - eye_miss_cost * std::log1p(miss * miss);
  };
  cv::Vec3d eye = start;
  double best = score(eye);
  for (const double step : {0.4, 0.25, 0.12}) {
    const cv::Vec3d from = eye;
    for (const cv::Vec3d& way : {cv::Vec3d(1, 0, 0), cv::Vec3d(0, 1, 0), cv::Vec3d(0, 0, 0.7)}) {
      for (const double sign : {1, -1}) {
        const cv::Vec3d trial = eye + way * (sign * step * cv::norm(from - middle));
        const double log_likelihood = trial[2] < least_eye_height_squares ? best : score(trial);
        if (log_likelihood <= best) continue;
        best = log_likelihood;
        eye = trial;
        break;
      }
    }
  }
  return eye;
}

}  // namespace chesslens
