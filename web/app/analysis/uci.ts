// What is said to an engine and what it answers, in the Universal Chess Interface.
import type { PlayedMove } from 'chesslens';

/** From White's side: `cp` in hundredths of a pawn, and `mate` in moves. */
export interface Score {
  unit: 'cp' | 'mate';
  value: number;
}

export interface Info {
  depth: number;
  /** 1 for the best line. */
  rank: number;
  score: Score;
  moves: string[];
}

// No repetition reaches further back than the fifty-move rule does.
const maxHistoryPlies = 100;

/**
 * The moves let the engine see repetitions. They start after the last castling, which no repetition can cross, since an
 * engine in Chess960 spells that move in its own way, and silently stops at a move that it does not know.
 */
export function positionCommand(startFen: string, moves: readonly PlayedMove[]): string {
  const first = Math.max(moves.findLastIndex(({ san }) => san.startsWith('O-O')) + 1, moves.length - maxHistoryPlies);
  const history = moves.slice(first).map(({ uci }) => uci);
  return `position fen ${moves[first - 1]?.fen ?? startFen}${history.length > 0 ? ` moves ${history.join(' ')}` : ''}`;
}

/** Undefined for any other line, and for one whose score is only a bound. */
export function infoIn(line: string, isWhiteToMove: boolean): Info | undefined {
  const [, depth, rank, unit, value, moves] =
    line.match(/^info depth (\d+) .*multipv (\d+) score (cp|mate) (-?\d+) nodes .* pv (.+)$/) ?? [];
  if (!moves) return undefined;
  const score: Score = {
    unit: unit === 'mate' ? 'mate' : 'cp',
    value: isWhiteToMove ? Number(value) : 0 - Number(value),
  };
  return { depth: Number(depth), rank: Number(rank), score, moves: moves.trim().split(' ') };
}

/**
 * Adds a line to those of its depth. In a long search the engine also repeats lines of the depth before, which cannot be
 * ranked against the new ones.
 */
export function withInfo(infos: readonly Info[], info: Info): Info[] {
  if (info.rank === 1) return [info];
  return info.rank === infos.length + 1 && info.depth === infos[0]?.depth ? [...infos, info] : [];
}
