// The core fills in every field of a description. The caller gets only the optional ones that say something.
import type { MainModule as Core, PlayedMove as CoreMove } from '../../module/core.js';
import { fromOutcome } from '../errors.js';
import type { GameDescription, PlayedMove } from '../types.js';
import type { CheckedGame } from './arguments.js';

const playedMove = ({ marks, comment, elapsedMs, clockMs, ...move }: CoreMove): PlayedMove => ({
  ...move,
  ...(marks.length > 0 && { marks }),
  ...(comment && { comment }),
  ...(elapsedMs !== undefined && { elapsedMs }),
  ...(clockMs !== undefined && { clockMs }),
});

export function describeGame(core: Core, { game, tags }: CheckedGame): GameDescription {
  const outcome = typeof game === 'string' ? core.describePgn(game, tags) : core.describeGame(game, tags);
  const { moves, comment, ...description } = fromOutcome(outcome);
  return { ...description, moves: moves.map(playedMove), ...(comment && { comment }) };
}
