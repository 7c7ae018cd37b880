// What a page's own text says about one of its diagrams.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/chess/placement.hpp"
#include "core/vision/geometry.hpp"

namespace chesslens {

struct PrintedWord {
  std::string text;  // UTF-8
  Box box;
};

struct Caption {
  std::optional<std::string> label{};
  std::optional<Colour> turn{};
};

// `words` are in the order of writing. In `upright`, the pieces stand upright. The page's `boards`, which may include
// this one, keep the lines that are nearer to them.
Caption caption_of(std::span<const PrintedWord> words, const BoardToPhoto& upright,
                   std::span<const BoardToPhoto> boards);

}  // namespace chesslens
