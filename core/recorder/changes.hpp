// What has changed between two overhead views. The light is out of both, so a change of light is hardly one.
#pragma once

#include "core/classic/silhouettes.hpp"
#include "frame_evidence.hpp"

namespace chesslens {

// An overhead view's colour at half its size, in bytes.
using Thumbnail = cv::Mat3b;
constexpr int thumbnail_side = overhead_side / 2;
Thumbnail thumbnail_of(const Overhead& view);

// Whether any patch of a piece's size has changed by more than the noise.
bool board_differs(const Thumbnail& a, const Thumbnail& b);

// The distance between their colours, at each pixel.
cv::Mat1f difference(const Thumbnail& a, const Thumbnail& b);

// The mean over the board of a `difference`, from 0 to 1 where it is beyond doubt.
double changed_share(const cv::Mat1f& difference);

// The correlation of what stands on the squares of two views. A chequered floor has none with a board in play.
double likeness_of_pieces(const Thumbnail& a, const Thumbnail& b);

// For each square, how surely what stands on it has changed. A pixel speaks for the nearest piece before or after.
Shares change_of(const cv::Mat1f& difference, const Silhouettes& silhouettes, const Bodies& before,
                 const Bodies& after);

}  // namespace chesslens
