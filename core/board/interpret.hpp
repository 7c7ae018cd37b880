// From what was seen on the grid to a position: the way round, the priors, and whose move it is.
#pragma once

#include "coordinates.hpp"
#include "reading.hpp"

namespace chesslens {

// `edges` are those of each view on the sighting's grid, and `picture` is the one that its plane is in.
// `boards` are all those of the page, or none if they have not been looked for.
Task<BoardReading> interpret(const Photo& picture, Sighting seen, std::span<Edges> edges,
                             std::vector<BoardToPhoto> boards, BoardNetworks networks, const BoardOptions& options);

Edges edges_of(const Photo& picture, const Sighting& seen);

}  // namespace chesslens
