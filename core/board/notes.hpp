// What is printed round a diagram: its caption, and a mark for the side to move.
#pragma once

#include "sighting.hpp"

namespace chesslens {

struct Notes {
  Caption caption;
  std::optional<Colour> mark;
};

// The page's own `text` comes before its pixels. `boards` are all of the page's, or none if they were not looked for.
Task<Notes> read_notes(const Photo& picture, const Sighting& seen, std::vector<BoardToPhoto> boards,
                       BoardNetworks networks, std::span<const PrintedWord> text);

}  // namespace chesslens
