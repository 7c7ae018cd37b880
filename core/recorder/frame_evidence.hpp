// All that the search for a game keeps of a frame.
#pragma once

#include "core/camera/archive.hpp"

namespace chesslens {

// From 0 to 1, for each square from a8.
using Shares = std::array<float, 64>;

// A square is misread now and then, however clear it looks.
constexpr float most_misfit = 8;

struct FrameEvidence {
  // For each square and `Side`, how much worse it fits than the best. All are 0 for a square that cannot be seen.
  std::array<std::array<float, 3>, 64> misfit{};
  Shares change{};  // how surely each square's looks have changed since the frame before
  std::optional<double> time_ms;
};

inline void fields(Archive& archive, FrameEvidence& frame) { archive(frame.misfit, frame.change, frame.time_ms); }

}  // namespace chesslens
