// Holds a recorder in the core, and what that does not know: the size of the frames in pixels.
import type { MainModule as Core, Recorder as CoreRecorder, Recording as CoreRecording } from '../../module/core.js';
import { savedCamera } from '../camera/engine.js';
import { checkShape, type FrameSize, inPixels, inShares, sizeOf } from '../camera/frames.js';
import { checkIntact } from '../checksum.js';
import { fromOutcome, type Outcome } from '../errors.js';
import type { Decoded } from '../pictures.js';
import { pack } from '../stored.js';
import type { Corners, Correction, Point, Recording } from '../types.js';
import { type CameraSetup, dataOf, type Snapshot, sealedSnapshot, snapshotName } from './formats.js';

export interface OpenRecorder {
  push(frame: Decoded, timeMs?: number): Promise<Recording>;
  correct(correction: Correction): Recording;
  current(): Recording;
  snapshot(): Promise<Snapshot>;
  close(): void;
}

export interface RecorderEngine {
  start(setup: CameraSetup, fen?: string): Promise<OpenRecorder>;
  resume(snapshot: Snapshot): Promise<OpenRecorder>;
}

/** Stands in for the first frame's size, so that corners that are no quadrilateral are refused before it comes. */
function sizeAround(corners: Corners | Point[]): FrameSize {
  const points: Point[] = Object.values(corners);
  const reach = (axis: 0 | 1) => Math.max(1, ...points.map((point) => Math.abs(point[axis])));
  return [reach(0), reach(1)];
}

export function recorderEngine(core: Core, prior: Uint8Array): RecorderEngine {
  async function startInCore({ profile, corners }: CameraSetup, fen?: string, size?: FrameSize): Promise<CoreRecorder> {
    const shares = corners ? inShares(corners, size ?? sizeAround(corners)) : undefined;
    const camera = profile ? await savedCamera(profile) : undefined;
    return fromOutcome(core.startRecorder(prior, { camera, corners: shares, fen }));
  }

  function opened(initial: CoreRecorder, state: Pick<Snapshot, 'size' | 'setup'>): OpenRecorder {
    let recorder = initial;
    let { size, setup } = state;

    function inLatestFrame(outcome: Outcome<CoreRecording>): Recording {
      const recording = fromOutcome(outcome);
      const moves = recording.plies.map(({ san }) => san);
      return { moves, ...recording, corners: size && recording.corners ? inPixels(recording.corners, size) : null };
    }

    async function fitToFirstFrame(waiting: CameraSetup, frameSize: FrameSize): Promise<void> {
      if (waiting.profile) checkShape(frameSize, waiting.profile.size);
      if (!waiting.corners) return;
      const { startFen, moves } = inLatestFrame(recorder.current());
      const fitted = await startInCore(waiting, startFen, frameSize);
      recorder.delete();
      recorder = fitted;
      for (const [ply, san] of moves.entries()) fromOutcome(recorder.correct(ply, san));
    }

    return {
      async push(frame, timeMs) {
        if (setup) await fitToFirstFrame(setup, sizeOf(frame));
        const value = fromOutcome(recorder.push(frame.pixels, timeMs));
        [size, setup] = [sizeOf(frame), null];
        return inLatestFrame({ value });
      },
      correct: ({ ply, san }) => inLatestFrame(recorder.correct(ply, san)),
      current: () => inLatestFrame(recorder.current()),
      async snapshot() {
        const { startFen, moves } = inLatestFrame(recorder.current());
        return sealedSnapshot({ startFen, moves, size, setup, data: await pack([fromOutcome(recorder.save())]) });
      },
      close: () => recorder.delete(),
    };
  }

  return {
    start: async (setup, fen) => opened(await startInCore(setup, fen), { size: null, setup }),
    async resume(snapshot) {
      checkIntact(snapshot, snapshotName);
      const { size, setup } = snapshot;
      return opened(fromOutcome(core.resumeRecorder(prior, await dataOf(snapshot))), { size, setup });
    },
  };
}
