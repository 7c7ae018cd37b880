// Follows a game through a fixed camera's frames.
#pragma once

#include "game.hpp"
#include "watcher.hpp"

namespace chesslens {

struct RecordedPly {
  Move move;
  std::string san;
  std::string fen;  // after it
  std::optional<double> time_ms;
  bool confirmed;
};

// A game as text.
struct Record {
  std::string start_fen;
  std::string fen;
  std::string pgn;
  std::vector<RecordedPly> plies;
  std::vector<int> doubtful;
  std::vector<std::string> suggestion;
};

enum class RecorderState : std::uint8_t { following, hidden, lost };
constexpr auto codes_of(RecorderState) { return codes("following", "hidden", "lost"); }

class Recorder {
 public:
  // Throws `invalid-argument` if the setup's corners outline no board.
  Recorder(const Position& start, MovePrior prior, CameraSetup setup);
  // Throws `invalid-argument` unless the bytes are from `save`.
  Recorder(std::span<const std::uint8_t> saved, MovePrior prior);

  // Until a frame has calibrated, it throws as `calibrate_on` does.
  void push(const Photo& frame, std::optional<double> time_ms);
  // As `Game::correct`.
  void correct(size_t ply, const std::optional<std::string>& typed);

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] RecorderState state() const;
  [[nodiscard]] std::optional<BoardToFrame> plane() const;
  [[nodiscard]] Bytes save();

  friend void fields(Archive& archive, Recorder& recorder);

 private:
  void write_up();

  CameraSetup setup_;  // until there is a watcher
  std::optional<Watcher> watcher_;
  Game game_;
  // Both follow from the game.
  Record record_;
  Expected expected_{};
};

}  // namespace chesslens
