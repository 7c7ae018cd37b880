// Reads one position from a moving camera. It tracks the board in every frame, and reads those that are worth it.
#pragma once

#include "frame_quality.hpp"
#include "scan.hpp"

namespace chesslens {

enum class Advice : std::uint8_t { find_board, show_whole_board, come_closer, tilt, move_round, hold_still };
constexpr auto codes_of(Advice) {
  return codes("find-board", "show-whole-board", "come-closer", "tilt", "move-round", "hold-still");
}

struct ViewfinderState {
  std::optional<std::array<PhotoPoint, 4>> corners;
  std::optional<BoardReading> board;
  bool is_board_in_frame = false;  // its corners and boxes are this frame's
  bool settled = false;
  std::optional<Advice> advice;
};

class Viewfinder {
 public:
  explicit Viewfinder(BoardOptions options) : options_(std::move(options)) {}

  // It may keep the frame's pixels.
  Task<ViewfinderState> push(const Photo& frame, std::optional<double> time_ms, BoardNetworks networks);

 private:
  struct Tracked {
    LocatedBoard board;
    Camera camera;
    FrameQuality quality;
    std::bitset<64> outside;   // the frame
    bool is_followed = false;  // from the frame before, and not found anew
  };

  Task<std::optional<Tracked>> track(const Photo& frame, Network& locator) const;
  [[nodiscard]] bool is_fit_to_read(const Tracked& now) const;
  [[nodiscard]] std::bitset<64> squares_to_read(const Tracked& now) const;
  Task<std::monostate> read(const Photo& frame, Tracked& now, std::bitset<64> wanted, BoardNetworks networks);
  [[nodiscard]] Advice advice_for(const Tracked& now, bool is_fit) const;

  BoardOptions options_;
  Scan scan_;
  bool is_settled_ = false;
  std::optional<Tracked> tracked_;  // in the latest frame
  bool is_on_grid_ = false;         // the tracked grid is the scan's
  // And nothing has happened to the pieces since they were read. Otherwise the whole board has to be read again.
  bool is_continuous_ = false;
  std::optional<Sighting> other_position_;  // which one more view has to confirm
  std::optional<double> last_time_ms_;      // by the caller's clock
  double now_ms_ = 0;
  double last_good_ms_ = 0;   // when a frame was last sharp with a sure grid, or the board was found
  double first_read_ms_ = 0;  // of the scan
  double last_read_ms_ = 0;
  double best_sharpness_ = 0;  // of late
};

}  // namespace chesslens
