// The game in progress as it is stored. A change to its layout needs a new version, and a way to open the old.
import type { RecorderSnapshot } from 'chesslens';
import * as v from 'valibot';

const schema = v.object({
  version: v.literal(1),
  /** Its item in the library. A record with none gets one when it is opened. */
  id: v.optional(v.string()),
  /** The package checks its own snapshots. */
  snapshot: v.custom<RecorderSnapshot>((snapshot) => typeof snapshot === 'object' && snapshot !== null),
  /** So that the moves can be had even if nothing else can be opened. Later versions keep this field. */
  pgn: v.string(),
  tags: v.record(v.string(), v.string()),
  source: v.variant('kind', [
    v.object({ kind: v.literal('camera'), deviceId: v.string() }),
    v.object({ kind: v.literal('video'), name: v.string(), durationMs: v.number() }),
  ]),
  /** Neither stopped by the player nor at the end of its video. */
  active: v.boolean(),
  /** The latest frame's time, by the video's clock or from when the camera first started. */
  timeMs: v.number(),
  /** When that frame was read, in milliseconds from 1970. */
  seenAt: v.number(),
  /** The time of the frame in which the board was found, from which the first move is timed. */
  foundMs: v.nullable(v.number()),
});

export type GameRecord = v.InferOutput<typeof schema>;
export type Source = GameRecord['source'];

export function recordIn(stored: unknown): GameRecord | undefined {
  return v.is(schema, stored) ? stored : undefined;
}

export function pgnIn(stored: unknown): string | undefined {
  return v.is(v.object({ pgn: v.string() }), stored) ? stored.pgn : undefined;
}

// After a longer silence the game is over, and opening the page must not turn the camera on.
const longestBreakMs = 60 * 60 * 1000;

export const isInProgress = ({ active, seenAt }: GameRecord): boolean => active && Date.now() - seenAt < longestBreakMs;
