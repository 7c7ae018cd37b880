// Photos that are mirrored, as a phone's front camera takes them.
#pragma once

#include "coordinates.hpp"
#include "sighting.hpp"

namespace chesslens {

// The likelier of the sighting and its mirror image, by the colours of the squares, the wings on which the pieces
// stand, and the printed coordinates. Its hints hold the chance that the other is right.
Task<Sighting> weigh_mirror(Sighting seen, std::span<Edges> edges, Network& coordinates);

}  // namespace chesslens
