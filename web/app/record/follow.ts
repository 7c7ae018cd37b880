// Hands a feed's frames to the game, one at a time, and tells what each came to.
import type { Recording } from 'chesslens';
import type { Feed, Frame } from '../../elements/camera/frames.js';
import { allMoves, isLost } from './parts.js';
import type { Sound } from './sounds.js';
import { isRefusal } from './start-offer.js';

/** Until the game begins, the recorder is `searching` for a board, and then `waiting` for the start position on it. */
export type RecorderStatus = 'searching' | 'waiting' | 'following' | 'hidden' | 'lost' | 'paused';

export interface Followed {
  readonly recording: Recording;
  push(frame: Frame): Promise<void>;
}

export interface Watcher {
  see(status: RecorderStatus, picture?: HTMLCanvasElement): void;
  play(sound: Sound): void;
}

// A hand is over the board for every move, which is no news.
const longestHandMs = 5000;

/** A change in it ticks. */
const progressOf = (recording: Recording): string => `${allMoves(recording)} ${recording.over}`;

/** Resolves at the end of the feed. */
export async function follow(game: Followed, feed: Feed, watcher: Watcher, signal: AbortSignal): Promise<void> {
  let wasLost = isLost(game.recording);
  let clearMs: number | undefined;
  for await (const frame of feed) {
    signal.throwIfAborted();
    if (!frame) {
      watcher.see('paused');
      continue;
    }
    const before = progressOf(game.recording);
    try {
      await game.push(frame);
    } catch (error) {
      if (!isRefusal(error) || signal.aborted) throw error;
      watcher.see(error.code === 'no-board' ? 'searching' : 'waiting');
      continue;
    }
    signal.throwIfAborted();
    const [isLostNow, isHidden] = [isLost(game.recording), game.recording.state === 'hidden'];
    // A game may be found again with no new move, as when a fallen piece is put back.
    const isFound = wasLost && !isLostNow && !isHidden;
    if (isLostNow && !wasLost) watcher.play('lost');
    else if (isFound || (!isLostNow && progressOf(game.recording) !== before)) watcher.play('move');
    // A hand over a game that is lost does not find it.
    if (!isHidden) wasLost = isLostNow;
    if (!isHidden || clearMs === undefined) clearMs = frame.timeMs;
    const isCovered = frame.timeMs - clearMs > longestHandMs;
    watcher.see(wasLost ? 'lost' : isCovered ? 'hidden' : 'following', frame.picture);
  }
  signal.throwIfAborted();
}
