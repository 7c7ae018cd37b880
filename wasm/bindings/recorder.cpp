// The recorder as JavaScript sees it.
#include "core/recorder/recorder.hpp"

#include "camera.hpp"
#include "core/chess/fen.hpp"
#include "exports.hpp"
#include "outcome.hpp"

namespace chesslens {
namespace {

struct Start {
  std::optional<SavedCamera> camera;
  std::optional<GivenCorners> corners;
  std::optional<std::string> fen;
};

struct PlyRecord {
  std::string san, from, to, fen;
  Nullable<double> time_ms;
  bool confirmed = false;
};

struct Recording : Record {
  std::vector<PlyRecord> named_plies;
  RecorderState state{};
  Nullable<Corners> corners;
};

// `prior` is moves.bin.
std::unique_ptr<Recorder> start_recorder(const Bytes& prior, const Start& start) {
  CameraSetup setup{{}, start.corners};
  if (start.camera) {
    const std::unique_ptr<FixedCamera> camera = open_camera(*start.camera);
    setup.camera = CameraSetup::Calibrated{camera->profile.looks, camera->plane};
  }
  return std::make_unique<Recorder>(from_fen(start.fen ? *start.fen : start_fen), MovePrior(prior), std::move(setup));
}

std::unique_ptr<Recorder> resume_recorder(const Bytes& prior, const Bytes& saved) {
  return std::make_unique<Recorder>(saved, MovePrior(prior));
}

Recording current(const Recorder& recorder) {
  Recording recording{recorder.record(), {}, recorder.state(), {}};
  for (const auto& [move, san, fen, time_ms, confirmed] : recording.plies)
    recording.named_plies.push_back({san, square_name(move.from), square_name(move.to), fen, {time_ms}, confirmed});
  if (const std::optional<BoardToFrame> plane = recorder.plane()) recording.corners = {corners_in_shares(*plane)};
  return recording;
}

Recording push(Recorder& recorder, const Pixels& frame, std::optional<double> time_ms) {
  recorder.push(Photo(frame.copy()), time_ms);
  return current(recorder);
}

Recording correct(Recorder& recorder, int ply, const Nullable<std::string>& san) {
  recorder.correct(ply, san.value);
  return current(recorder);
}

Bytes save(Recorder& recorder) { return recorder.save(); }

}  // namespace

void export_recorder() {
  PlainObject<Start>("RecorderStart")
      .field("camera", &Start::camera)
      .field("corners", &Start::corners)
      .field("fen", &Start::fen);
  PlainObject<PlyRecord>("RecordedPly")
      .field("san", &PlyRecord::san)
      .field("from", &PlyRecord::from)
      .field("to", &PlyRecord::to)
      .field("fen", &PlyRecord::fen)
      .field("timeMs", &PlyRecord::time_ms)
      .field("confirmed", &PlyRecord::confirmed);
  PlainObject<Recording>("Recording")
      .field("fen", &Recording::fen)
      .field("pgn", &Recording::pgn)
      .field("state", &Recording::state)
      .field("startFen", &Recording::start_fen)
      .field("plies", &Recording::named_plies)
      .field("doubtful", &Recording::doubtful)
      .field("suggestion", &Recording::suggestion)
      .field("corners", &Recording::corners);
  Handle<Recorder>("Recorder")
      .method<push>("push(frame, timeMs)")
      .method<correct>("correct(ply, san)")
      .method<current>("current")
      .method<save>("save");
  export_function<start_recorder>("startRecorder(prior, start)");
  export_function<resume_recorder>("resumeRecorder(prior, saved)");
}

}  // namespace chesslens
