// How one board and one set look from one place.
#pragma once

#include "archive.hpp"
#include "core/chess/placement.hpp"
#include "core/classic/arrangement.hpp"

namespace chesslens {

struct Looks {
  cv::Vec3d eye;
  PieceLooks pieces;
  GroundLooks ground;
};

void fields(Archive& archive, Histogram& histogram);
void eye_fields(Archive& archive, cv::Vec3d& eye);
void fields(Archive& archive, Looks& looks);

Sides sides_of(const Placement& placement);

// A pawn in the middle of each square that has a piece.
Bodies plain_bodies(const Sides& sides);

// From one picture of a known position, with nothing known of the set. `eye` is a first guess.
Looks learn_looks(const Binned& view, const Sides& sides, const cv::Vec3d& eye);

// Adds a picture of a known position, whose pieces `odds` has to place roughly.
void add_to_looks(Looks& looks, const Binned& view, const Sides& sides, const Silhouettes& silhouettes,
                  const PieceOdds& odds);

// Which of the `board_corners` is a8, in a picture of a known position.
int find_a8(const Overhead& view, const Sides& sides, const cv::Vec3d& eye);

int count_differences(const Sides& a, const Sides& b);

}  // namespace chesslens
