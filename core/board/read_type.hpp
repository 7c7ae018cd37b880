// Spells out lines of type from their pixels.
#pragma once

#include "core/vision/network.hpp"
#include "core/vision/photo.hpp"
#include "text_lines.hpp"

namespace chesslens {

// The same lines with their words. Those that are too long for a caption, or too small to read, get none.
Task<TextLines> read_type(const Photo& photo, BoardToPhoto upright, TextLines lines, Network& reader);

}  // namespace chesslens
