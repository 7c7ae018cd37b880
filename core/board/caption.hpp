// What the text round a diagram says about it.
#pragma once

#include <optional>

#include "core/chess/placement.hpp"
#include "text_lines.hpp"

namespace chesslens {

struct Caption {
  std::optional<std::string> label{};
  std::optional<Colour> turn{};
};

// In a diagram's `caption_lines`.
Caption caption_in(const TextLines& lines);

}  // namespace chesslens
