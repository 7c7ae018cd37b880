// A score as a figure, in words, and as a share of the bar.
import type { Score } from './uci.js';

const tenthsOf = (cp: number): number => Math.round(Math.abs(cp) / 10);

/** Such as "+0.4", "−1.2", "#3" or "#−3". */
export function figureOf({ unit, value }: Score): string {
  const sign = value < 0 ? '−' : '';
  if (unit === 'mate') return `#${sign}${Math.abs(value)}`;
  const tenths = tenthsOf(value);
  return `${tenths === 0 ? '' : sign || '+'}${(tenths / 10).toFixed(1)}`;
}

const slightPawns = 0.7;
const winningPawns = 3;

export function wordsFor({ unit, value }: Score): string {
  const side = value < 0 ? 'Black' : 'White';
  if (unit === 'mate') return `${side} mates in ${Math.abs(value)}`;
  const pawns = tenthsOf(value) / 10;
  if (pawns < slightPawns) return 'About equal';
  return `${side} is ${pawns < winningPawns ? 'better' : 'winning'}`;
}

// The lead at which the bar shows odds of ten to one.
const tenfoldOddsCp = 600;

/** From 0 to 1. Only a mate fills the bar. */
export function whiteShareOf({ unit, value }: Score): number {
  if (unit === 'mate') return value > 0 ? 1 : 0;
  return Math.min(Math.max(1 / (1 + 10 ** (-value / tenfoldOddsCp)), 0.03), 0.97);
}
