// The steps in colour between neighbouring squares. A chessboard has them all, and whatever lies over it wipes them
// out.
#pragma once

#include <span>
#include <vector>

#include "core/vision/photo.hpp"

namespace chesslens {

struct SeamStep {
  BoardPoint at;
  // From the odd square to the even one, as a share of their brightness, which a shadow leaves as it is.
  cv::Vec3f step;
  cv::Vec3f darker;
  cv::Vec3f lighter;
};

float brightness_of(const cv::Vec3f& colour);

// Four along each seam that the photo shows.
std::vector<SeamStep> seam_steps(const Photo& photo, const BoardToPhoto& plane);

// Of a list that is not empty.
cv::Vec3f usual_step(std::span<const SeamStep> steps);

// 1 for the usual step, and 0 for none.
double share_of_usual(const SeamStep& seam, const cv::Vec3f& usual);

// Whether two colours alternate, as they do not on a ruled form.
bool is_chequered(const Photo& photo, const BoardToPhoto& plane);

// Whether they go on for two more rows on some side, as those of a floor or a printed pattern do.
bool chequers_go_on(const Photo& photo, const BoardToPhoto& plane);

}  // namespace chesslens
