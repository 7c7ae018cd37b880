// The lines between squares. A shadow leaves them as they are, and anything that lies over the board wipes them out.
#pragma once

#include "core/classic/overhead.hpp"

namespace chesslens {

// Two pixels that face each other across a seam.
struct SeamProbe {
  std::array<cv::Point, 2> pixels;
  std::array<int, 2> squares;
};

constexpr int probes_of_seam = 4;
constexpr int seam_probe_count = 112 * probes_of_seam;
const std::array<SeamProbe, seam_probe_count>& seam_probes();

enum class Seam : std::uint8_t { unclear, intact, wiped };
using Seams = std::array<Seam, seam_probe_count>;

Seams probe_seams(const Overhead& view);

// Whether there are chequers where the view expects them, however crowded the board.
bool shows_chequers(const Seams& seams);

}  // namespace chesslens
