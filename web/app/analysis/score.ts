// A score as a figure, in words, and as a share of the bar.
import type { Score } from './uci.js';

/** Such as "+0.4", "−1.2", "#3" or "#−3". */
export function figureOf({ unit, value }: Score): string {
  const sign = value < 0 ? '−' : '';
  if (unit === 'mate') return `#${sign}${Math.abs(value)}`;
  const tenths = Math.round(Math.abs(value) / 10);
  return `${tenths === 0 ? '' : sign || '+'}${(tenths / 10).toFixed(1)}`;
}

const slightCp = 50;
const clearCp = 150;
const winningCp = 300;

export function wordsFor({ unit, value }: Score): string {
  const [side, size] = [value < 0 ? 'Black' : 'White', Math.abs(value)];
  if (unit === 'mate') return `${side} mates in ${size}`;
  if (size < slightCp) return 'About equal';
  if (size < clearCp) return `${side} is a little better`;
  return `${side} is ${size < winningCp ? 'better' : 'winning'}`;
}

// The lead at which the bar shows odds of ten to one.
const tenfoldOddsCp = 600;

/** From 0 to 1. Only a mate fills the bar. */
export function whiteShareOf({ unit, value }: Score): number {
  if (unit === 'mate') return value > 0 ? 1 : 0;
  return Math.min(Math.max(1 / (1 + 10 ** (-value / tenfoldOddsCp)), 0.03), 0.97);
}
