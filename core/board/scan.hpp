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
  [[nodiscard]] bool is_settled() const { return is_settled_; }

  // Far enough from every view so far to show something that they did not.
  [[nodiscard]] bool is_new_angle(const cv::Vec3d& eye) const;
  // Whether a view with this much `detail` is worth reading in place of the nearest one.
  [[nodiscard]] bool is_clearer(const cv::Vec3d& eye, double detail) const;

  // Those in doubt, the pieces that hide them from the eye, and a few sure ones to compare them with.
  [[nodiscard]] std::bitset<64> squares_to_read(const cv::Vec3d& eye) const;

  // A near-copy of an earlier view takes its place.
  Task<std::monostate> add(const Photo& frame, Sighting seen, double detail, BoardNetworks networks,
                           const BoardOptions& options);

 private:
  [[nodiscard]] size_t nearest_to(const cv::Vec3d& eye) const;
  [[nodiscard]] std::bitset<64> open_squares() const;
  [[nodiscard]] bool is_sure() const;

  std::vector<Sighting> views_;  // the latest first
  std::vector<double> details_;  // one for each
  std::vector<Edges> edges_;     // of the first frame and of the latest
  Sighting evidence_;
  BoardReading reading_;
  size_t views_without_news_ = 0;
  bool is_settled_ = false;
};

}  // namespace chesslens
