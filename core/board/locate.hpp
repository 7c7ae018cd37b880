#pragma once

#include <optional>

#include "locator_maps.hpp"

namespace chesslens {

struct LocatedBoard {
  BoardToPhoto plane;
  std::vector<Lean> leans;
  bool looks_flat = false;
  bool sure = true;  // of the grid, and of where it ends
};

// Finds the most prominent board in a small view of the whole photo, and settles it in close views. Throws `no-board`.
Task<LocatedBoard> locate_board(const Photo& photo, Network& locator);

// The same, with nothing for an answer.
Task<std::optional<LocatedBoard>> search_for_board(const Photo& photo, Network& locator);

// The board that lay on `plane` a frame ago, with the same origin. Nothing if it is no longer about there.
Task<std::optional<LocatedBoard>> follow_board(const Photo& frame, Network& locator, BoardToPhoto plane);

// That one and every other clear board, in reading order. Where the `illustrations` are just the boards, that is quick.
Task<std::vector<LocatedBoard>> locate_boards(const Photo& photo, Network& locator,
                                              std::vector<cv::Rect2d> illustrations);

// Roughly where the boards of a page are, from one look.
Task<std::vector<BoardToPhoto>> glance_at_boards(const Photo& photo, Network& locator);

// For a board whose corners someone else has found.
Task<LocatedBoard> look_at_board(const Photo& photo, Network& locator, BoardToPhoto plane);

}  // namespace chesslens
