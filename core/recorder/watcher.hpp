// Turns frames into evidence: it waits for the picture to settle, follows the board, and looks past what covers it.
#pragma once

#include "board_view.hpp"
#include "first_frame.hpp"
#include "piece_reader.hpp"
#include "settling.hpp"

namespace chesslens {

enum class Visibility : std::uint8_t {
  clear,
  covered,
  gone,  // no board has been in the picture for a good while
};

class Watcher {
 public:
  Watcher() = default;
  // `first` is the frame that `camera` was found in. It has yet to be watched.
  Watcher(const Photo& first, const CameraSetup::Calibrated& camera, const Sides& sides);

  // Nothing, if the frame has no news. Without a time, it counts at once.
  std::optional<FrameEvidence> watch(const Photo& frame, std::optional<double> time_ms, const Expected& expected);

  [[nodiscard]] Visibility visibility() const { return visibility_; }
  [[nodiscard]] const BoardToFrame& plane() const { return plane_; }

  friend void fields(Archive& archive, Watcher& watcher);

 private:
  // The cover in the frame that was judged last, and for how long it has lain so.
  struct Rest {
    Cover cover;
    std::optional<double> since_ms;
    std::int32_t frames = 0;

    [[nodiscard]] bool outlasts(std::optional<double> now_ms, double ms, int stills) const;
  };

  std::optional<FrameEvidence> judge(const Photo& frame, BoardView view, std::optional<double> time_ms,
                                     const Expected& expected);
  [[nodiscard]] bool waited_out(std::optional<double> time_ms) const;
  void move_to(const Photo& frame, const BoardView& view);

  BoardToFrame plane_;
  PieceReader reader_;
  // The board when each part of it was last in view.
  Thumbnail reference_;
  Seams reference_seams_{};
  Rest rest_;
  Visibility visibility_ = Visibility::clear;
  bool begun_ = false;

  // These are not stored: after a pause, a frame is judged afresh.
  Thumbnail previous_;
  Thumbnail judged_;
  Visibility judged_visibility_ = Visibility::clear;
  std::optional<double> missing_since_ms_;
  Settling settling_;
};

}  // namespace chesslens
