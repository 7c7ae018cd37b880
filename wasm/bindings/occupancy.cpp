// The model-free reader as JavaScript sees it.
#include "core/chess/placement.hpp"
#include "core/classic/read_occupancy.hpp"
#include "exports.hpp"
#include "outcome.hpp"
#include "places.hpp"

namespace chesslens {
namespace {

struct OccupiedSquare {
  std::string square;
  Box box;
};

struct OccupancyRecord {
  std::string squares;
  Corners corners;
  std::vector<OccupiedSquare> pieces;
  std::vector<std::string> doubtful;
  std::vector<OccupancyWarning> warnings;
};

OccupancyRecord read(const Pixels& picture, const std::optional<Pixels>& logo,
                     const std::optional<GivenCorners>& corners) {
  const Occupancy reading = read_occupancy(Photo(picture.copy()), corners, logo ? logo->copy() : cv::Mat());
  std::vector<OccupiedSquare> pieces;
  for (int square = 0; square < 64; ++square) {
    if (reading.sides[square] != nobody) pieces.push_back({square_name(square), reading.boxes[square]});
  }
  return {colours(reading.sides), Corners::of(corners_of(reading.plane)), pieces, square_names(reading.doubtful),
          reading.warnings};
}

}  // namespace

void export_occupancy() {
  PlainObject<OccupiedSquare>("OccupiedSquare")
      .field("square", &OccupiedSquare::square)
      .field("box", &OccupiedSquare::box);
  PlainObject<OccupancyRecord>("OccupancyReading")
      .field("squares", &OccupancyRecord::squares)
      .field("corners", &OccupancyRecord::corners)
      .field("pieces", &OccupancyRecord::pieces)
      .field("doubtful", &OccupancyRecord::doubtful)
      .field("warnings", &OccupancyRecord::warnings);
  export_function<read>("readOccupancy(picture, logo, corners)");
}

}  // namespace chesslens
