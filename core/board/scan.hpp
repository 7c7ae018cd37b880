// The views that a viewfinder has read of one position, and what they still leave open.
#pragma once

#include "interpret.hpp"

namespace chesslens {

// All its views are on one grid.
class Scan {
 public:
  [[nodiscard]] bool is_empty() const { return views_.empty(); }
  // Of a scan that is not empty.
  [[nodiscard]] const Sighting& evidence() const { return evidence_; }
  [[nodiscard]] const BoardReading& reading() const { return reading_; }

  // Far enough from every earlier one to show something that they did not.
  [[nodiscard]] bool is_new_angle(const cv::Vec3d& eye) const;
  // Whether a view with this much `detail` is much better than all those from about there.
  [[nodiscard]] bool is_clearer(const cv::Vec3d& eye, double detail) const;

  // Those in doubt, the pieces that hide them from the eye, and a few sure ones to compare them with.
  [[nodiscard]] std::bitset<64> squares_to_read(const cv::Vec3d& eye) const;

  // Whether more views are not worth the wait, this long after the first.
  [[nodiscard]] bool is_done(double elapsed_ms) const;

  Task<std::monostate> add(const Photo& frame, Sighting seen, BoardNetworks networks, const BoardOptions& options);

 private:
  [[nodiscard]] std::bitset<64> open_squares() const;
  [[nodiscard]] bool is_sure() const;

  std::vector<Sighting> views_;    // the latest first
  std::vector<cv::Vec3d> angles_;  // the eyes of those that were from a new one
  std::vector<Edges> edges_;       // of the first frame and of the latest
  Sighting evidence_;
  BoardReading reading_;
  size_t angles_without_news_ = 0;
};

}  // namespace chesslens
