// Finds a board by its chequers, with no learned model.
#pragma once

#include <optional>

#include "photo.hpp"

namespace chesslens {

struct Chequers {
  BoardToPhoto plane;
  bool sure;  // of the grid, and of where it ends
};

std::optional<Chequers> find_chequers(const Photo& photo);

// Settles a plane that is within a quarter of a square of the board. Nothing, if too few crossings are there.
std::optional<BoardToPhoto> settle_plane(const Photo& photo, BoardToPhoto plane);

// The plane moved by a row or a file, if light and dark alternate clearly better there.
std::optional<BoardToPhoto> moved_onto_chequers(const Photo& photo, const BoardToPhoto& plane);

[[noreturn]] void throw_no_board();

}  // namespace chesslens
