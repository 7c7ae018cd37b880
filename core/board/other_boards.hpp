// The rest of a page's boards, as they lie round one of them.
#pragma once

#include <span>
#include <vector>

#include "core/vision/geometry.hpp"

namespace chesslens {

// Their bounds, in the squares of `own`. The page's `boards` may include that one.
inline std::vector<cv::Rect2d> other_boards(const BoardToPhoto& own, std::span<const BoardToPhoto> boards) {
  std::vector<cv::Rect2d> others;
  for (const BoardToPhoto& plane : boards) {
    const auto onto = own.inverse() * plane;
    const BoardPoint corner = onto({0, 0});
    const BoardPoint opposite = onto({8, 8});
    if (!is_on_board(onto({4, 4})))
      others.emplace_back(cv::Point2d(corner.x, corner.y), cv::Point2d(opposite.x, opposite.y));
  }
  return others;
}

}  // namespace chesslens
