// Where standing pieces show in a photo, and what they hide.
#pragma once

#include "classify.hpp"

namespace chesslens {

// In squares, of a tournament set. A pawn's for an empty square, since that is the piece most easily overlooked.
double usual_height(const SquareOdds& odds);

// The share of what stands on `square`, or might, that the piece on `other` hides from the eye.
double share_hidden_by(int other, int square, const BoardOdds& odds, const cv::Vec3d& eye);

// The same for each square, by all the other pieces together.
std::array<double, 64> hidden_shares(const BoardOdds& odds, const cv::Vec3d& eye);

// The top of a tall piece can pass for another behind it. So on a sparse board, an unsure piece whose foot lies
// within the box of a sure one keeps little of its evidence, and the priors have the say.
BoardOdds without_phantoms(const SquareScores& scores, const Camera& camera);

// For a piece that this photo's classifier did not outline.
Box box_of_standing(const Camera& camera, BoardPoint foot, double height, cv::Size photo);

}  // namespace chesslens
