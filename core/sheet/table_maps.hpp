// What the table finder is shown, and how to read what it answers.
#pragma once

#include <cstdint>
#include <optional>

#include "core/vision/network.hpp"
#include "core/vision/photo.hpp"

namespace chesslens {

constexpr int finder_stride = 4;

// The close view shows a table level, with its cells about this many pixels wide and high.
constexpr double close_cell_width = 44;
constexpr double close_cell_height = 14;

Tensor finder_input(const Photo& ink, const ViewToPhoto& view, cv::Size size);

// A place for one move, in a view.
struct FoundCell {
  ViewPoint centre;
  double width = 0;
  double height = 0;
  double angle = 0;   // of its row, within a quarter turn of level
  double second = 0;  // the probability that it is the right-hand cell of its pair
  double ink = 0;     // the probability that it is written in
  double strength = 0;
};

class TableMaps {
 public:
  // Each describes the cell that a point lies in.
  enum Channel : std::uint8_t {
    area,        // logit: there is one
    centre,      // logit: the point is near its centre
    offset_x,    // to its centre, in close cell widths
    offset_y,    // and heights
    cosine,      // of twice its angle
    sine,        //
    log_width,   // against a close cell's
    log_height,  //
    second,      // logit
    ink,         // logit
    channel_count
  };

  explicit TableMaps(Tensor output) : output_(std::move(output)) {}

  // What each point that lies in a cell says of it. Its `centre` is the point itself.
  [[nodiscard]] std::vector<FoundCell> votes() const;

  // Of a close view. Strongest first.
  [[nodiscard]] std::vector<FoundCell> cells() const;

 private:
  [[nodiscard]] float at(Channel channel, int x, int y) const;
  [[nodiscard]] FoundCell vote(int x, int y) const;

  Tensor output_;
};

}  // namespace chesslens
