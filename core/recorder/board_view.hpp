// Keeps the overhead view on a board that may be nudged, or whose camera may be.
#pragma once

#include "changes.hpp"
#include "core/camera/seams.hpp"

namespace chesslens {

struct BoardView {
  BoardView(const Photo& frame, const BoardToPhoto& plane);

  BoardToPhoto plane;
  Overhead overhead;
  Thumbnail thumbnail;
  Seams seams;
};

// The view of the frame that is most like an earlier one, if that is not `view` itself.
std::optional<BoardView> follow_board(const Photo& frame, const BoardView& view, const Thumbnail& earlier);

// How far the furthest corner has moved, in squares.
double shift_between(const BoardToPhoto& a, const BoardToPhoto& b);

}  // namespace chesslens
