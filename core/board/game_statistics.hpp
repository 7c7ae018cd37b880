// What real games say about where pieces stand. `npm run train:statistics` learns the tables.
#pragma once

#include "odds.hpp"

namespace chesslens {

// How well a board fits with White at the bottom. Differences between its four turns are calibrated log odds.
double upright_log_likelihood(const BoardOdds& odds);

// How much likelier a piece, or none, is on this square in a game than on a square chosen at random.
double square_affinity_log_likelihood(int square, int piece);

// For each square, the log odds of each piece against none, given what stands on the other 63.
BoardOdds company_log_likelihood(const BoardOdds& odds);

}  // namespace chesslens
