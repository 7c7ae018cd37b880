#include "reading_order.hpp"

#include <functional>
#include <span>

namespace chesslens {

namespace {

// The margins on either side of a book's spine come to much more than the space between two columns of a page.
constexpr double least_gutter_to_other_gaps = 1.8;
constexpr double least_gutter_boards = 0.5;

struct Place {
  size_t index;
  PhotoPoint centre;
  double side;
};

// Sorts from the left, and gives the number on the left-hand page, or none if no two pages show.
size_t split_at_gutter(std::vector<Place>& places) {
  std::ranges::sort(places, {}, [](const Place& place) { return place.centre.x; });
  std::vector<std::pair<double, size_t>> gaps;
  for (size_t next = 1; next < places.size(); ++next) {
    const double apart = places[next].centre.x - places[next - 1].centre.x;
    const double boards = 2 * apart / (places[next].side + places[next - 1].side) - 1;
    if (boards > -0.5) gaps.emplace_back(boards, next);
  }
  std::ranges::sort(gaps, std::greater());
  const bool is_spread =
      gaps.size() > 1 && gaps[0].first > std::max(least_gutter_to_other_gaps * gaps[1].first, least_gutter_boards);
  return is_spread ? gaps[0].second : 0;
}

void sort_into_rows(std::span<Place> page) {
  std::ranges::sort(page, {}, [](const Place& place) { return place.centre.y; });
  for (auto row = page.begin(); row != page.end();) {
    // Each board is compared with the last, so that a row of a tilted page stays whole.
    auto end = std::adjacent_find(row, page.end(), [](const Place& above, const Place& below) {
      return below.centre.y - above.centre.y > std::max(above.side, below.side) / 2;
    });
    if (end != page.end()) ++end;
    std::ranges::sort(row, end, {}, [](const Place& place) { return place.centre.x; });
    row = end;
  }
}

}  // namespace

std::vector<size_t> reading_order(const std::vector<BoardToPhoto>& boards) {
  std::vector<Place> places;
  places.reserve(boards.size());
  for (const BoardToPhoto& board : boards)
    places.push_back({places.size(), board({4, 4}), 8 * std::sqrt(std::abs(board.area_scale({4, 4})))});
  const size_t on_left = split_at_gutter(places);
  sort_into_rows(std::span(places).first(on_left));
  sort_into_rows(std::span(places).subspan(on_left));
  std::vector<size_t> order(places.size());
  std::ranges::transform(places, order.begin(), &Place::index);
  return order;
}

}  // namespace chesslens
