// From the locator's maps to the 9×9 lattice of a board.
#pragma once

#include <optional>

#include "locator_maps.hpp"

namespace chesslens {

struct Lattice {
  Homography<BoardSpace, ViewSpace> to_view;
  // How much the maps look like a board just there: about 1 for a clear, whole one, and 0 for none.
  double support;
  // Support less that of the same lattice moved by a row. Near 0, the board's edge could be elsewhere.
  double margin;
};

// Grows a lattice outwards from each strong crossing, and finds the 8×8 squares of it that the maps call a board. It
// goes on among the crossings that are left, while they make lattices with some support.
std::vector<Lattice> fit_lattices(const LocatorMaps& maps);

// The best supported of those.
std::optional<Lattice> fit_lattice(const LocatorMaps& maps);

}  // namespace chesslens
