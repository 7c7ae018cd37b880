// Move times, and the game that carries them.
import type { Recording } from 'chesslens';
import type { UntaggedGame } from '../game/pgn.js';

/** As h:mm:ss. */
export function clockTime(seconds: number): string {
  const twoDigits = (value: number) => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

/** For each ply, the seconds since the one before, or null unless both were seen. They add up without drifting. */
function secondsSpent({ plies }: Recording, foundMs: number | null): (number | null)[] {
  const times = [foundMs, ...plies.map(({ timeMs }) => timeMs)];
  return plies.map(({ timeMs }, ply) => {
    const before = times[ply] ?? null;
    if (timeMs === null || before === null) return null;
    return Math.max(0, Math.round(timeMs / 1000) - Math.round(before / 1000));
  });
}

/** With its doubts marked, and an elapsed time for each move. */
export function timedGame(recording: Recording, foundMs: number | null): UntaggedGame {
  const spent = secondsSpent(recording, foundMs);
  const moves = recording.moves.map((san, ply) => {
    const seconds = spent[ply] ?? null;
    const marks = recording.doubtful.includes(ply) ? ['doubtful' as const] : [];
    return { san, marks, elapsedMs: seconds === null ? undefined : seconds * 1000 };
  });
  return { startFen: recording.startFen, moves };
}
