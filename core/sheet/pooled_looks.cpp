#include "pooled_looks.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace chesslens {

namespace {

// The probability of each sign at one place in a text. The blank's is that there is none.
using Place = std::array<double, sign_count>;
using Places = std::vector<Place>;

constexpr double max_blank_of_place = 0.99;
constexpr double least_likeness_within_place = 0.3;
// Two looks that read a sign differently still line up.
constexpr double least_overlap = 0.02;
constexpr size_t max_places = cell_frames / 2;

constexpr Place no_sign = [] {
  Place place{};
  place.fill(1e-7);
  place[ctc_blank] = 1;
  return place;
}();

double likeness(const Place& a, const Place& b) {
  return std::inner_product(a.begin() + 1, a.end(), b.begin() + 1, 0.0) / ((1 - a[ctc_blank]) * (1 - b[ctc_blank]));
}

// A sign may be spread over neighbouring frames.
Places places_of(const CellScores& scores) {
  Places places;
  bool follows_sign = false;
  for (int frame = 0; frame < cell_frames; ++frame) {
    Place place{};
    for (int sign = 0; sign < sign_count; ++sign) place[sign] = scores.probability(frame, sign);
    // The stored scores are too coarse for a blank that is nearly certain.
    const double signs = std::min(std::accumulate(place.begin() + 1, place.end(), 0.0), 1.0);
    place[ctc_blank] = std::min(place[ctc_blank], std::max(1 - signs, place[ctc_blank] / 2));
    const bool has_sign = place[ctc_blank] < max_blank_of_place;
    if (has_sign && follows_sign && likeness(places.back(), place) > least_likeness_within_place) {
      Place& last = places.back();
      const double blank = last[ctc_blank] * place[ctc_blank];
      const double scale = (1 - blank) / (2 - last[ctc_blank] - place[ctc_blank]);
      std::ranges::transform(last, place, last.begin(), [&](double a, double b) { return scale * (a + b); });
      last[ctc_blank] = blank;
    } else if (has_sign) {
      places.push_back(place);
    }
    follows_sign = has_sign;
  }
  return places;
}

double pairing_cost(const Place& a, const Place& b) {
  double overlap = least_overlap;
  for (int sign = 0; sign < sign_count; ++sign) overlap += std::sqrt(a[sign] * b[sign]);
  return -std::log(overlap);
}

// The mean of the roots lies between a vote, in which any look can save a sign, and a product, in which any can veto
// it.
Place mean(const Place& a, const Place& b, double share_of_b) {
  Place place{};
  std::ranges::transform(a, b, place.begin(), [&](double p, double q) {
    return std::pow(std::lerp(std::sqrt(p), std::sqrt(q), share_of_b), 2);
  });
  const double total = std::accumulate(place.begin(), place.end(), 0.0);
  for (double& probability : place) probability /= total;
  return place;
}

// Lined up as for an edit distance.
Places merged(const Places& a, const Places& b, double share_of_b) {
  struct Way {
    double cost = INFINITY;
    size_t from_a = 0;
    size_t from_b = 0;
  };
  const auto taken = [](const Places& places, size_t end, size_t count) -> const Place& {
    return count == 0 ? no_sign : places[end - 1];
  };
  std::vector ways(a.size() + 1, std::vector<Way>(b.size() + 1));
  ways[0][0].cost = 0;
  for (size_t i = 0; i <= a.size(); ++i) {
    for (size_t j = 0; j <= b.size(); ++j) {
      for (const auto& [x, y] : {std::pair<size_t, size_t>{1, 1}, {1, 0}, {0, 1}}) {
        if (x > i || y > j) continue;
        const double cost = ways[i - x][j - y].cost + pairing_cost(taken(a, i, x), taken(b, j, y));
        if (cost < ways[i][j].cost) ways[i][j] = {cost, x, y};
      }
    }
  }
  Places places;
  for (size_t i = a.size(), j = b.size(); i + j > 0;) {
    const auto [cost, x, y] = ways[i][j];
    places.push_back(mean(taken(a, i, x), taken(b, j, y), share_of_b));
    i -= x;
    j -= y;
  }
  std::ranges::reverse(places);
  return places;
}

CellScores scores_of(Places places) {
  while (places.size() > max_places)
    places.erase(std::ranges::max_element(places, {}, [](const Place& place) { return place[ctc_blank]; }));
  std::vector<float> logits;
  for (size_t frame = 0; frame < cell_frames; ++frame) {
    const Place& place = frame % 2 == 0 && frame / 2 < places.size() ? places[frame / 2] : no_sign;
    for (const double probability : place) logits.push_back(static_cast<float>(std::log(probability)));
  }
  return CellScores::from_logits(logits);
}

}  // namespace

CellScores pooled(std::span<const CellScores> looks) {
  const auto weight_of = [](const CellScores& look) { return look.probability_of(look.best_text()); };
  Places places = places_of(looks[0]);
  double weight = weight_of(looks[0]);
  for (const CellScores& look : looks.subspan(1)) {
    weight += weight_of(look);
    places = merged(places, places_of(look), weight_of(look) / weight);
  }
  return scores_of(std::move(places));
}

}  // namespace chesslens
