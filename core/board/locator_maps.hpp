// What the locator network is shown, and how to read what it answers.
#pragma once

#include <cstdint>

#include "core/vision/camera.hpp"
#include "core/vision/grid_growth.hpp"
#include "core/vision/network.hpp"
#include "core/vision/photo.hpp"

namespace chesslens {

constexpr int locator_stride = 4;

// The close view shows a board that has been roughly found, squared up, with two squares of margin.
constexpr int close_view_side = 192;
inline const auto close_view_to_board = scale_and_shift<ViewSpace, BoardSpace>(12.0 / close_view_side, -2, -2);

Tensor locator_input(const Photo& photo, const ViewToPhoto& view, cv::Size size);

// With each pixel's difference from its surroundings much enlarged, for a board whose two colours hardly differ.
Tensor faint_locator_input(const Photo& photo, const ViewToPhoto& view, cv::Size size);

class LocatorMaps {
 public:
  enum Channel : std::uint8_t {
    crossing,        // logit: one of the 81 lattice points is here
    inner,           // logit: it is one of the 49 inside the edge
    offset_x,        // from this cell's centre to that point, in cells
    offset_y,        //
    board,           // logit: this cell lies on the 8×8 area
    lean_x,          // see Lean; close views only
    lean_y,          //
    lean_log_error,  //
    flat,            // logit: the board here is a diagram; close views only
    channel_count
  };

  explicit LocatorMaps(Tensor output);

  [[nodiscard]] bool contains(ViewPoint point) const;

  // Of a logit channel. Zero outside the view.
  [[nodiscard]] double probability(Channel channel, ViewPoint point) const;

  // Strongest first.
  [[nodiscard]] std::vector<Crossing> crossings() const;

  // Over the board of a close view.
  [[nodiscard]] std::vector<Lean> leans() const;
  [[nodiscard]] bool shows_diagram() const;

 private:
  [[nodiscard]] float cell(Channel channel, int x, int y) const;
  [[nodiscard]] float value(Channel channel, ViewPoint point) const;
  [[nodiscard]] bool is_peak(int x, int y) const;

  std::vector<float> values_;
  int height_;
  int width_;
};

}  // namespace chesslens
