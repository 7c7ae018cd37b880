import type { BoardReading, SetProfile } from './board.js';
import type { CallOptions } from './call.js';
import type { Corners, Picture } from './picture.js';

export interface ViewfinderOptions extends CallOptions {
  /** What `learnSet` gave for the set in view. */
  set?: SetProfile | undefined;
}

export interface ViewfinderPushOptions extends CallOptions {
  /** When the frame was taken. Left out, the frames are taken to be far apart, as photos are. */
  timeMs?: number | undefined;
}

/** What the user should do next. Later releases may add more. */
export type ViewfinderAdvice = 'find-board' | 'show-whole-board' | 'come-closer' | 'tilt' | 'move-round' | 'hold-still';

export interface ViewfinderState {
  /** In this frame, and null if it shows no board. They equal `board.corners` once this frame is known to show it. */
  corners: Corners | null;
  /** From all the frames so far. Its corners and boxes are those of the latest frame that showed it. */
  board: BoardReading | null;
  /** More frames would not change it. It may still have doubtful squares. */
  settled: boolean;
  /** Null when nothing is asked. */
  advice: ViewfinderAdvice | null;
}

export interface ViewfinderOf<Source> {
  /** Wait for each answer before the next frame, and drop the frames between. */
  push(frame: Picture | Source, options?: ViewfinderPushOptions): Promise<ViewfinderState>;
  dispose(): Promise<void>;
}
