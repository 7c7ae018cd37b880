#include "first_frame.hpp"

#include "core/camera/seams.hpp"
#include "core/vision/chequers.hpp"

namespace chesslens {

namespace {

// A ply or two may have been played, and a square or two misread.
constexpr int most_wrong_squares = 8;

CameraSetup::Calibrated learned_from(const Photo& frame, const Sides& sides,
                                     const std::optional<GivenCorners>& corners) {
  Calibration calibration;
  calibration.add(frame, sides, corners);
  Pause none;
  const FixedCamera camera = calibration.finish(Method::colour, none).await_resume();
  return {camera.profile.looks, camera.plane};
}

}  // namespace

void fields(Archive& archive, PhotoPoint& point) { archive(point.x, point.y); }

void fields(Archive& archive, GivenCorners& corners) { archive(corners.points, corners.named); }

void fields(Archive& archive, CameraSetup::Calibrated& camera) { archive(camera.looks, camera.plane.matrix); }

void fields(Archive& archive, CameraSetup& setup) { archive(setup.camera, setup.corners); }

CameraSetup::Calibrated calibrate_on(const Photo& frame, const Sides& sides, const CameraSetup& setup) {
  if (!setup.camera) return learned_from(frame, sides, setup.corners);
  const auto to_photo = frame_to_photo(frame.size());
  BoardToPhoto plane = to_photo * setup.camera->plane;
  if (setup.corners) {
    const BoardToPhoto given = given_plane(frame.size(), *setup.corners);
    plane = setup.corners->named ? given : turned_like(given, plane);
  }
  plane = settle_plane(frame, plane).value_or(plane);
  const Overhead view = overhead_of(frame, plane);
  CameraSetup::Calibrated known{setup.camera->looks, to_photo.inverse() * plane};
  const bool in_place = shows_chequers(probe_seams(view));
  const FixedCamera camera({known.looks, {}}, known.plane);
  if (in_place && count_differences(camera.read(view).sides, sides) <= most_wrong_squares) return known;
  try {
    return learned_from(frame, sides, setup.corners);
  } catch (const Error&) {
    // The board is where it was, but covered, or in another position.
    if (in_place) return known;
    throw;
  }
}

}  // namespace chesslens
