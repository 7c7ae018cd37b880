// A game or a position under analysis, and the line that is being tried out on it.
import type { PlayedMove, PositionDescription, Reader } from 'chesslens';
import type { Sendable } from '../send/sendable.js';
import type { Subject } from './address.js';

export interface Analysis {
  start: PositionDescription;
  /** The moves that it was opened with. */
  game: readonly PlayedMove[];
  /** The moves on view: the game's, or the first of those and then others. */
  line: readonly PlayedMove[];
  /** How many of the line's moves have been played on the diagram. */
  ply: number;
  fromBlack: boolean;
  doubtful: readonly (string | number)[];
}

function sharedLength(line: readonly PlayedMove[], other: readonly PlayedMove[]): number {
  const first = line.findIndex(({ san }, ply) => san !== other[ply]?.san);
  return first < 0 ? line.length : first;
}

const leadsInto = (line: readonly PlayedMove[], other: readonly PlayedMove[]): boolean =>
  sharedLength(line, other) === line.length;

/** It rejects if the position cannot be read or a move cannot be played. An illegal position opens, with no moves. */
export async function openAnalysis(reader: Reader, subject: Subject): Promise<Analysis> {
  const { fen, moves = [], tried, ply = Number.POSITIVE_INFINITY, fromBlack = false, doubtful = [] } = subject;
  const start = await reader.describePosition(fen);
  const played = async (moves: readonly string[]) =>
    start.faults.length > 0 ? [] : (await reader.describeGame({ startFen: start.fen, moves: [...moves] })).moves;
  const game = await played(moves);
  const given = tried ? await played([...moves.slice(0, tried.from), ...tried.moves]) : game;
  const line = leadsInto(given, game) ? game : given;
  return { start, game, line, ply: Math.min(ply, given.length), fromBlack, doubtful };
}

/** The index of the first move that is not the game's, or else the line's length. */
export const branchOf = ({ game, line }: Analysis): number => sharedLength(line, game);

export const isTrying = ({ game, line }: Analysis): boolean => line !== game;

export const fenOf = ({ start, line, ply }: Analysis): string => line[ply - 1]?.fen ?? start.fen;

export const isInDoubt = (analysis: Analysis, ply: number): boolean =>
  analysis.doubtful.includes(ply) && ply < branchOf(analysis);

export const doubtfulSquares = ({ doubtful }: Analysis): string[] =>
  doubtful.filter((doubt) => typeof doubt === 'string');

/** Plays the first of the moves, and keeps the others to step through. Moves that are there already keep what follows them. */
export function withMoves(analysis: Analysis, moves: readonly PlayedMove[]): Analysis {
  const { game, line, ply } = analysis;
  const tried = [...line.slice(0, ply), ...moves];
  return { ...analysis, line: [game, line].find((known) => leadsInto(tried, known)) ?? tried, ply: ply + 1 };
}

export const backInGame = (analysis: Analysis): Analysis => ({
  ...analysis,
  line: analysis.game,
  ply: Math.min(analysis.ply, branchOf(analysis)),
});

export function subjectOf(analysis: Analysis): Subject {
  const { start, game, line, ply, fromBlack, doubtful } = analysis;
  const from = branchOf(analysis);
  const tried = isTrying(analysis) ? { from, moves: line.slice(from).map(({ san }) => san) } : undefined;
  return { fen: start.fen, moves: game.map(({ san }) => san), tried, ply, fromBlack, doubtful };
}

export async function sendableOf(reader: Reader, analysis: Analysis): Promise<Sendable> {
  const [{ start, line }, doubtful] = [analysis, doubtfulSquares(analysis)];
  if (line.length === 0) return { kind: 'position', title: 'Position', notation: start.fen, doubtful };
  const moves = line.map(({ san }, ply) => ({ san, marks: isInDoubt(analysis, ply) ? ['doubtful' as const] : [] }));
  const comment = doubtful.length > 0 ? `doubtful: check ${doubtful.join(', ')} in the first position` : undefined;
  const notation = await reader.writePgn({ startFen: start.fen, moves, comment });
  return { kind: 'game', title: 'Analysis', notation, doubtful };
}
