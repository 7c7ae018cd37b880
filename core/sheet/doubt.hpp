// Turns what speaks for each move of a reading into the chance that it is right.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace chesslens {

constexpr double even_odds = 0.5;
// A move that is less likely than this is listed as a doubt, and marked in the PGN.
constexpr double doubtful_below = 0.987;

struct Support {
  std::optional<double> kept_confidence;  // from an earlier reading, in whose lattice it had rivals
  double share = 1;                       // of the lattice's games that follow from the moves before it
  double margin = 0;                      // over its best rival, by ink and prior alone
  std::optional<float> ink_cost;          // what its cell has against it; none if no cell shows it
  bool in_step = true;                    // it has the slot after that of the move before
  double sureness = 0;                    // of its cell's likeliest text
  bool is_suspect = false;                // whatever speaks for it, since the game and the ink part here
};

// A constant, the log odds of the share, the margin, the sheet's mean ink cost, whether a slip lies just ahead,
// and the cell's sureness. Then those log odds times that mean, and times the move's own ink cost: the share is less
// trustworthy in a hard hand, and in a cell that is misread whichever move it holds.
using DoubtFeatures = std::array<double, 8>;

// What a logistic regression sees of each move. `npm run fit:doubt` fits its weights.
std::vector<DoubtFeatures> doubt_features(std::span<const Support> moves);

// For each move, given that those before it are right.
std::vector<double> confidences(std::span<const Support> moves);

// By the chance of being the first wrong move, since fixing that one often mends those after it.
std::vector<int> doubtful_plies(std::span<const double> confidences);

// Those not in doubt, for as long as it is likelier than not that all before them are right.
std::vector<size_t> sure_plies(std::span<const double> confidences);

}  // namespace chesslens
