// What the viewfinder shows, and how each frame's answer changes that.
import type { BoardReading, Corners, ViewfinderAdvice, ViewfinderState } from 'chesslens';
import { isEqual } from '../board/equality.js';

export interface ScanView {
  /** That of the last frame that was answered. */
  size: { width: number; height: number } | undefined;
  /** In that frame. */
  corners: Corners | null;
  /** Whether `board` lies on those corners. */
  isInFrame: boolean;
  /** As of the last frame that showed it. */
  board: BoardReading | null;
  advice: ViewfinderAdvice | null;
  advisedAtMs: number;
}

export const beforeFrames: ScanView = {
  size: undefined,
  corners: null,
  isInFrame: false,
  board: null,
  advice: 'find-board',
  advisedAtMs: Number.NEGATIVE_INFINITY,
};

// The advice may change at every frame, and has to stand long enough to be read or spoken.
const leastAdviceMs = 1200;

export function withAnswer(
  view: ScanView,
  { corners, board, advice }: ViewfinderState,
  size: ScanView['size'],
  timeMs: number,
): ScanView {
  // A board that has just been found again is not yet known to be the one that was read.
  const isInFrame = board !== null && isEqual(board.corners, corners);
  const isNewAdvice = advice !== view.advice && timeMs - view.advisedAtMs >= leastAdviceMs;
  return {
    ...view,
    size,
    corners,
    isInFrame,
    board: isInFrame ? board : view.board,
    ...(isNewAdvice && { advice, advisedAtMs: timeMs }),
  };
}

export const withNoPicture = (view: ScanView): ScanView => ({ ...view, corners: null, isInFrame: false });

const sentences: Record<ViewfinderAdvice, string> = {
  'find-board': 'Point the camera at the board.',
  'show-whole-board': 'Step back, so that all 64 squares show.',
  'come-closer': 'Come closer to the board.',
  tilt: 'Look from above at a slant, neither low nor straight down.',
  'move-round': 'Move slowly round the board.',
  'hold-still': 'Hold still for a moment.',
};

export const adviceOf = ({ advice }: ScanView): string => (advice ? sentences[advice] : 'Keep the board in view.');
