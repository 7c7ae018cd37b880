#pragma once

#include <span>

#include "reading.hpp"

namespace chesslens {

// With `corners`, the search is skipped.
Task<LocatedBoard> find_board(const Photo& photo, Network& locator, const std::optional<GivenCorners>& corners);

// One view or more, of one position. A view of another is set aside. The options' corners are the first one's.
// The photos and the networks have to outlive the task.
Task<BoardReading> read_board(std::span<const Photo> photos, BoardNetworks networks, BoardOptions options);

}  // namespace chesslens
