// Picks the frames of a video that are worth reading.
#pragma once

#include <cstdint>
#include <optional>

namespace chesslens {

class Settling {
 public:
  // Whether to read this frame. `moved` compares it with the one before.
  bool is_due(bool moved, double time_ms) {
    const bool after_pause = !last_ms_ || time_ms < *last_ms_ || time_ms - *last_ms_ >= longest_wait_ms;
    if (moved || after_pause) {
      still_since_ms_ = time_ms;
      still_frames_ = 0;
    } else if (still_frames_ < enough_still_frames) {
      ++still_frames_;
    }
    // A flickering lamp or a shaking table may never let the picture settle.
    const bool due = after_pause || still_frames_ == enough_still_frames ||
                     time_ms - still_since_ms_ >= enough_still_ms || time_ms - due_ms_ >= longest_wait_ms;
    last_ms_ = time_ms;
    if (due) due_ms_ = time_ms;
    return due;
  }

  // Of the first frame that showed what the latest does.
  [[nodiscard]] double still_since_ms() const { return still_since_ms_; }

 private:
  static constexpr int enough_still_frames = 2;
  static constexpr double enough_still_ms = 200;
  static constexpr double longest_wait_ms = 1000;

  std::optional<double> last_ms_;
  double still_since_ms_ = 0;
  double due_ms_ = 0;
  int still_frames_ = 0;
};

}  // namespace chesslens
