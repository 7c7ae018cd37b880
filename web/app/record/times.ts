// Move times, and the game that carries them.
import type { PgnGame, Recording } from 'chesslens';

/** For each ply, the time since the one before, or null unless both were seen. In whole seconds that add up without drifting. */
export function elapsedTimes({ plies }: Recording, foundMs: number | null): (number | null)[] {
  const times = [foundMs, ...plies.map(({ timeMs }) => timeMs)];
  return plies.map(({ timeMs }, ply) => {
    const before = times[ply] ?? null;
    if (timeMs === null || before === null) return null;
    return 1000 * Math.max(0, Math.round(timeMs / 1000) - Math.round(before / 1000));
  });
}

/** With its doubts marked, and an elapsed time for each move. */
export function timedGame(recording: Recording, foundMs: number | null): PgnGame {
  const elapsed = elapsedTimes(recording, foundMs);
  const moves = recording.moves.map((san, ply) => {
    const marks = recording.doubtful.includes(ply) ? ['doubtful' as const] : [];
    return { san, marks, elapsedMs: elapsed[ply] };
  });
  return { startFen: recording.startFen, moves };
}
