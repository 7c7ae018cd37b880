// The fixed camera as JavaScript sees it.
#include "camera.hpp"

#include "awaited.hpp"
#include "core/chess/position_text.hpp"
#include "exports.hpp"
#include "outcome.hpp"

namespace chesslens {
namespace {

struct SquaresRecord {
  std::string squares;
  std::vector<std::string> doubtful;
};

std::unique_ptr<Calibration> start_calibration() { return std::make_unique<Calibration>(); }

void add_sample(Calibration& calibration, const Pixels& picture, const std::string& fen,
                const std::optional<GivenCorners>& corners) {
  const Sides sides = sides_of(parse_placement(fen));
  calibration.add(Photo(picture.copy()), sides, corners);
}

Task<SavedCamera> finish(Calibration& calibration, Method method, ScriptPause pause) {
  FixedCamera camera = co_await calibration.finish(method, pause);
  co_return {corners_in_shares(camera.plane), to_bytes(camera.profile)};
}

SquaresRecord read_squares(FixedCamera& camera, const Pixels& frame) {
  const SquaresReading reading = camera.read(Photo(frame.copy()));
  return {colours(reading.sides), square_names(reading.doubtful)};
}

}  // namespace

std::unique_ptr<FixedCamera> open_camera(const SavedCamera& saved) {
  Profile profile;
  from_bytes(saved.data, "profile", profile);
  return std::make_unique<FixedCamera>(std::move(profile), plane_in_frame(saved.corners.given()));
}

void export_camera() {
  PlainObject<SavedCamera>("SavedCamera").field("corners", &SavedCamera::corners).field("data", &SavedCamera::data);
  PlainObject<SquaresRecord>("SquaresReading")
      .field("squares", &SquaresRecord::squares)
      .field("doubtful", &SquaresRecord::doubtful);
  Handle<Calibration>("Calibration")
      .method<add_sample>("add(picture, fen, corners)")
      .method<finish>("finish(method, pause)");
  Handle<FixedCamera>("FixedCamera").method<read_squares>("readSquares(frame)");
  export_function<start_calibration>("startCalibration");
  export_function<open_camera>("openCamera(saved)");
}

}  // namespace chesslens
