#include "reading_order.hpp"

#include <numeric>

namespace chesslens {

std::vector<size_t> reading_order(const std::vector<BoardToPhoto>& boards) {
  const auto centre = [&](size_t index) { return boards[index]({4, 4}); };
  const auto half_side = [&](size_t index) { return 4 * std::sqrt(std::abs(boards[index].area_scale({4, 4}))); };
  std::vector<size_t> order(boards.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](size_t index) { return centre(index).y; });
  for (auto row = order.begin(); row != order.end();) {
    // Each board is compared with the last, so that a row of a tilted page stays whole.
    auto end = std::adjacent_find(row, order.end(), [&](size_t above, size_t below) {
      return centre(below).y - centre(above).y > std::max(half_side(above), half_side(below));
    });
    if (end != order.end()) ++end;
    std::ranges::stable_sort(row, end, {}, [&](size_t index) { return centre(index).x; });
    row = end;
  }
  return order;
}

}  // namespace chesslens
