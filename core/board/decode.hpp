#pragma once

#include "odds.hpp"

namespace chesslens {

// The log odds that the pieces are a game, rather than a puzzle or a heap.
double game_log_likelihood(const BoardOdds& seen);

// To compare two readings of one board. In a composed position either wing and either side is as likely.
double game_or_composition_log_likelihood(const BoardOdds& seen);

// Weighs what each square looks like against what a chess set holds and, if the board looks like a game, against what
// games are like. All of these are soft: a clear third knight or a missing king stays. Squares count from a8.
BoardOdds weigh_position(const BoardOdds& seen);

// The same for a diagram. One with no king and few kinds of piece teaches a pattern, and is not made into a game.
BoardOdds weigh_diagram(const BoardOdds& seen);

}  // namespace chesslens
