// A book has one font, so its diagrams together show where the line between two figures lies.
#pragma once

#include "sighting.hpp"

namespace chesslens {

// A piece of a diagram, as the classifier saw it.
struct Specimen {
  int square = 0;
  SquareOdds odds{};
  double ink = 0;  // in its middle, from 0 for paper to 1 for black
  bool is_on_dark = false;
};

// Of one diagram.
using Specimens = std::vector<Specimen>;

// None for a real set, or for a screen, whose highlights and shading would count as ink.
Specimens specimens_in(const Photo& page, const Sighting& seen);

// Where the specimens of one or two names fall into two clear groups, each group gets a name of its own. Of one kind,
// the darker group is Black's. All other odds stay as they are.
std::vector<Specimens> sorted_by_figure(std::vector<Specimens> diagrams);

// Does that for the `boards` of one page, which share their font with each other and with any `other_pages`.
void apply_font(const Photo& page, std::span<Sighting> boards, std::vector<Specimens> other_pages = {});

}  // namespace chesslens
