#include "recorder.hpp"

#include "core/chess/fen.hpp"
#include "core/chess/pgn.hpp"
#include "misfit.hpp"

namespace chesslens {

namespace {

Record record_of(const Game& game) {
  Record record;
  record.start_fen = to_fen(game.start());
  record.doubtful = game.doubtful();
  Position position = game.start();
  PgnGame written{game.start()};
  for (const Ply& ply : game.plies()) {
    const std::string san = to_san(position, ply.move);
    position = position.after(ply.move);
    record.plies.push_back({ply.move, san, to_fen(position), ply.time_ms, ply.standing == Standing::confirmed});
    written.moves.push_back({ply.move});
  }
  for (const int ply : record.doubtful) written.moves[ply].marks = {Mark::doubtful};
  record.fen = to_fen(position);
  record.pgn = to_pgn(written);
  for (const Ply& ply : game.suggestion()) {
    record.suggestion.push_back(to_san(position, ply.move));
    position = position.after(ply.move);
  }
  return record;
}

}  // namespace

Recorder::Recorder(const Position& start, MovePrior prior, CameraSetup setup)
    : setup_(std::move(setup)), game_(start, std::move(prior)) {
  if (setup_.corners) plane_in_frame(*setup_.corners);
  write_up();
}

Recorder::Recorder(std::span<const std::uint8_t> saved, MovePrior prior)
    : game_(from_fen(start_fen), std::move(prior)) {
  from_bytes(saved, "snapshot", *this);
  write_up();
}

void Recorder::push(const Photo& frame, std::optional<double> time_ms) {
  if (!watcher_) {
    watcher_.emplace(frame, calibrate_on(frame, expected_.sides, setup_), expected_.sides);
    setup_ = {};
  }
  const std::optional<FrameEvidence> evidence = watcher_->watch(frame, time_ms, expected_);
  if (!evidence) return;
  game_.see(*evidence);
  write_up();
}

void Recorder::correct(size_t ply, const std::optional<std::string>& typed) {
  game_.correct(ply, typed);
  write_up();
}

void Recorder::write_up() {
  record_ = record_of(game_);
  const Position now = game_.likeliest();
  expected_ = {sides_of(now.placement()), game_.fits(), {}};
  for (const Move move : now.legal_moves()) expected_.moves.push_back(changed_squares(now, now.after(move)));
}

RecorderState Recorder::state() const {
  const Visibility visibility = watcher_ ? watcher_->visibility() : Visibility::clear;
  // A hand over the board does not end being lost, or the page would sound its alarm at every move.
  if (game_.lost() || visibility == Visibility::gone) return RecorderState::lost;
  return visibility == Visibility::covered ? RecorderState::hidden : RecorderState::following;
}

std::optional<BoardToFrame> Recorder::plane() const {
  return watcher_ ? std::optional(watcher_->plane()) : std::nullopt;
}

Bytes Recorder::save() { return to_bytes(*this); }

void fields(Archive& archive, Recorder& recorder) { archive(recorder.setup_, recorder.watcher_, recorder.game_); }

}  // namespace chesslens
