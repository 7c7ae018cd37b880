#pragma once

#include <vector>

#include "core/vision/geometry.hpp"

namespace chesslens {

// Indices into `boards`: row by row from the top, and each row from the left. In an open book, the left page is first.
std::vector<size_t> reading_order(const std::vector<BoardToPhoto>& boards);

}  // namespace chesslens
