// Which squares of a photo hold a white or a black piece, with no learned model.
#pragma once

#include <optional>
#include <string>

#include "arrangement.hpp"
#include "core/codes.hpp"
#include "core/vision/given_corners.hpp"

namespace chesslens {

enum class OccupancyWarning : std::uint8_t { grid_uncertain, board_cropped, orientation_guessed, logo_not_found };
constexpr auto codes_of(OccupancyWarning) {
  return codes("grid-uncertain", "board-cropped", "orientation-guessed", "logo-not-found");
}

// Squares count from a8.
struct Occupancy {
  BoardToPhoto plane;
  Sides sides{};
  std::array<Box, 64> boxes;
  std::vector<int> doubtful;
  std::vector<OccupancyWarning> warnings;
};

// The photo is RGBA, and `logo` may be empty. Throws `no-board`.
Occupancy read_occupancy(const Photo& photo, const std::optional<GivenCorners>& corners, const cv::Mat& logo);

}  // namespace chesslens
