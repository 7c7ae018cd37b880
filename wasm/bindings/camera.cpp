// The fixed camera and the recorder as JavaScript sees them. module/core.d.ts declares what is exported here.
#include "core/chess/fen.hpp"
#include "core/recorder/recorder.hpp"
#include "places.hpp"

namespace chesslens {
namespace {

// Corners pass in shares of the frame, which are the pixels of a frame of this size.
const cv::Size unit_frame(1, 1);

val corners_in_shares(const BoardToFrame& plane) {
  return named_corners(corners_of(frame_to_photo(unit_frame) * plane));
}

Bytes bytes_of(const val& array) { return emscripten::convertJSArrayToNumberVector<std::uint8_t>(array); }

val array_of(const Bytes& bytes) { return typed_copy(bytes.data(), bytes.size()); }

template <typename Value>
std::optional<Value> optional_from(const val& given) {
  return given.isUndefined() || given.isNull() ? std::nullopt : std::optional(given.as<Value>());
}

// JavaScript owns it, and has to delete it.
template <typename Held, typename... Arguments>
val handle(Arguments&&... arguments) {
  return val(std::make_unique<Held>(std::forward<Arguments>(arguments)...));
}

val add_sample(Calibration& calibration, const val& picture, const std::string& fen, const val& corners) {
  return outcome_now([&] {
    const Sides sides = sides_of(placement_of_fen(fen));
    calibration.add(Photo(pixels_of(picture)), sides, corners_from(corners));
    return val::undefined();
  });
}

val finish(Calibration& calibration, const std::string& method) {
  return outcome_now([&] {
    FixedCamera camera = calibration.finish(method == "svm" ? Method::svm : Method::colour);
    return object({{"corners", corners_in_shares(camera.plane)}, {"data", array_of(to_bytes(camera.profile))}});
  });
}

val open_camera(const val& data, const val& corners) {
  return outcome_now([&] {
    Profile profile;
    from_bytes(bytes_of(data), "profile", profile);
    return handle<FixedCamera>(std::move(profile), plane_in_frame(corners_from(corners).value_or(GivenCorners{})));
  });
}

val read_squares(FixedCamera& camera, const val& frame) {
  return outcome_now([&] {
    const SquaresReading reading = camera.read(Photo(pixels_of(frame)));
    return object({{"squares", colours(reading.sides)}, {"doubtful", square_names(reading.doubtful)}});
  });
}

val start_recorder(const val& prior, const val& options) {
  return outcome_now([&] {
    Setup setup{{}, corners_from(options["corners"])};
    if (const val given = options["camera"]; !given.isUndefined()) {
      const auto* camera = given.as<FixedCamera*>(emscripten::allow_raw_pointers());
      setup.camera = Setup::Calibrated{camera->profile.looks, camera->plane};
    }
    const std::string fen = optional_from<std::string>(options["fen"]).value_or(std::string(start_fen));
    return handle<Recorder>(from_fen(fen), MovePrior(bytes_of(prior)), std::move(setup));
  });
}

val resume_recorder(const val& prior, const val& saved) {
  return outcome_now([&] { return handle<Recorder>(bytes_of(saved), MovePrior(bytes_of(prior))); });
}

val recording(const Recorder& recorder) {
  constexpr std::array state_names{"following", "hidden", "lost"};
  const Record& record = recorder.record();
  std::vector<std::string> moves;
  std::vector<val> plies;
  for (const auto& [move, san, fen, time_ms] : record.plies) {
    moves.push_back(san);
    plies.push_back(object({{"san", val(san)},
                            {"from", val(square_name(move.from))},
                            {"to", val(square_name(move.to))},
                            {"fen", val(fen)},
                            {"timeMs", time_ms ? val(*time_ms) : val::null()}}));
  }
  const std::optional<BoardToFrame> plane = recorder.plane();
  return object({{"moves", val::array(moves)},
                 {"fen", val(record.fen)},
                 {"pgn", val(record.pgn)},
                 {"state", val(state_names[static_cast<int>(recorder.state())])},
                 {"startFen", val(record.start_fen)},
                 {"plies", val::array(plies)},
                 {"doubtful", val::array(record.doubtful)},
                 {"suggestion", val::array(record.suggestion)},
                 {"corners", plane ? corners_in_shares(*plane) : val::null()}});
}

val push(Recorder& recorder, const val& frame, const val& time_ms) {
  return outcome_now([&] {
    recorder.push(Photo(pixels_of(frame)), optional_from<double>(time_ms));
    return recording(recorder);
  });
}

val correct(Recorder& recorder, double ply, const val& san) {
  return outcome_now([&] {
    recorder.correct(cv::saturate_cast<int>(std::min(ply, 1e9)), optional_from<std::string>(san));
    return recording(recorder);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(camera) {
  using emscripten::class_;
  class_<Calibration>("Calibration").function("add", add_sample).function("finish", finish);
  class_<FixedCamera>("FixedCamera").function("readSquares", read_squares);
  class_<Recorder>("Recorder")
      .function("push", push)
      .function("correct", correct)
      .function(
          "current", +[](Recorder& recorder) { return outcome_now([&] { return recording(recorder); }); })
      .function("save", +[](Recorder& recorder) { return array_of(recorder.save()); });
  emscripten::function("startCalibration", +[] { return handle<Calibration>(); });
  emscripten::function("openCamera", open_camera);
  emscripten::function("startRecorder", start_recorder);
  emscripten::function("resumeRecorder", resume_recorder);
}

}  // namespace chesslens
