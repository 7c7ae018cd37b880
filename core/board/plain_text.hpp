// Tells a page of plain text from one that may have a diagram, with no network.
#pragma once

#include "core/vision/photo.hpp"

namespace chesslens {

// Whether all the ink lies in lines with bare paper between. A stained or unevenly lit page does not count as plain.
bool is_plain_text(const Photo& page);

}  // namespace chesslens
