// The squares that a screen has tinted or framed, as it does to show the last move.
#pragma once

#include "core/chess/placement.hpp"
#include "core/vision/photo.hpp"

namespace chesslens {

// How far each square stands out, in units of the least that counts as a highlight. Squares count along the plane.
std::array<double, 64> highlight_strengths(const Photo& photo, const BoardToPhoto& plane, const Placement& placement);

}  // namespace chesslens
