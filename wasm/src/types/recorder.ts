import type { CallOptions } from './call.js';
import type { CameraProfile } from './camera.js';
import type { Correction } from './notation.js';
import type { Corners, Picture, Point } from './picture.js';

/** Versioned JSON, to be stored and handed back as it is. */
export interface RecorderSnapshot {
  version: number;
  /** With `moves`, the game as it stood, readable without a recorder. */
  startFen: string;
  moves: string[];
}

export interface RecordGameOptions extends CallOptions {
  /** Left out, the recorder calibrates on its first frame, which has to show the start position. */
  profile?: CameraProfile | undefined;
  /** Where the board is in the first frame. */
  corners?: Corners | Point[] | undefined;
  /** The start position. */
  fen?: string | undefined;
  /** Goes on with an earlier recorder's game, in place of the other options. */
  resume?: RecorderSnapshot | undefined;
}

export interface PushOptions extends CallOptions {
  /** With it, the frame is video, and counts once the picture has settled. Without, it counts at once. */
  timeMs?: number | undefined;
}

export interface RecordedPly {
  san: string;
  from: string;
  to: string;
  /** The position after the move. */
  fen: string;
  /** Of the first frame that showed it, or null if no timed frame did. */
  timeMs: number | null;
  /** Whether a correction has settled this very ply. */
  confirmed: boolean;
}

export interface Recording {
  /** The whole game so far, in SAN. A later frame may revise it. */
  moves: string[];
  /** The position after `moves`. */
  fen: string;
  pgn: string;
  state: 'following' | 'hidden' | 'lost';
  /** The position before the first move. */
  startFen: string;
  /** One for each of `moves`. */
  plies: RecordedPly[];
  /** Plies worth a look, from 0, in the order of the game. Promotions that no later move has proved are among them. */
  doubtful: number[];
  /**
   * While `lost`, the moves after `moves` that would explain the board, if any do. Some were not seen, so their order is a
   * guess. A `correct` with the first of them takes them all up.
   */
  suggestion: string[];
  /** In the latest frame; null before the first. */
  corners: Corners | null;
}

export interface RecorderOf<Source> {
  push(frame: Picture | Source, options?: PushOptions): Promise<Recording>;
  /** Settles or appends one ply, and reads the later frames again. The plies before it keep their moves and doubts. */
  correct(correction: Correction): Promise<Recording>;
  /** The game as it stands, such as after `resume`. */
  current(): Promise<Recording>;
  snapshot(): Promise<RecorderSnapshot>;
  dispose(): Promise<void>;
}
