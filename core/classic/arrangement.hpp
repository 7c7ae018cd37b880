// Stands pieces on the board so that, hiding one another as they would, they explain the picture best.
#pragma once

#include "palette.hpp"

namespace chesslens {

using Sides = std::array<Side, 64>;

// The best piece of each side for a square, the others staying as they are, and its log likelihood over an empty
// square.
struct Choices {
  std::array<Body, 3> bodies{};  // by `Side`
  std::array<float, 3> log_likelihood{};

  [[nodiscard]] Side best() const;
  // Of the best over the next.
  [[nodiscard]] float margin() const;
};

class Arrangement {
 public:
  // The silhouettes have to outlive it.
  Arrangement(const Silhouettes& silhouettes, PieceOdds odds, const Bodies& bodies = {});

  [[nodiscard]] const Bodies& bodies() const { return bodies_; }
  // Over an empty board.
  [[nodiscard]] float log_likelihood() const;
  [[nodiscard]] Choices choices(int square) const;
  void set(int square, Body body);

  // Each takes the squares in turn. The first picks whatever is best, and the second only each piece's size and place.
  std::array<Choices, 64> choose_all();
  void fit_all(const Sides& sides);

 private:
  const Silhouettes* silhouettes_;
  PieceOdds odds_;
  Bodies bodies_{};
  std::vector<std::uint64_t> cover_;  // for each pixel, a bit for each piece over it, by depth
};

Sides sides_of(const Bodies& bodies);

// Moves the eye to where the pieces' lean is best explained. Without `sides`, they are chosen anew for each eye.
cv::Vec3d fit_eye(const cv::Vec3d& start, const PieceOdds& odds, const Sides* sides);

}  // namespace chesslens
