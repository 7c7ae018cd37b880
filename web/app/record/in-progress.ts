import type { GameRecord } from './record.js';

// After a longer silence the game is over, and opening the page must not turn the camera on.
const longestBreakMs = 60 * 60 * 1000;

export const isInProgress = ({ active, seenAt = 0 }: Partial<GameRecord>): boolean =>
  active === true && Date.now() - seenAt < longestBreakMs;
