// A game as it is handed on.
import { isFinished } from '../../elements/scoresheet/state.js';
import type { Sendable } from '../send/send.js';
import { type Game, nameOf } from './game.js';

export const hasMoves = ({ sheet }: Game): boolean => Boolean(sheet?.moves.length);

export const sendableOf = (game: Game, notation: string): Sendable => ({
  kind: 'game',
  title: nameOf(game),
  notation,
  unfinished: !isFinished(game),
});
