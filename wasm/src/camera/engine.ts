// Calibrates a camera in the core, and keeps the profiles that are in use open there.
import type { MainModule as Core, FixedCamera, SavedCamera } from '../../module/core.js';
import type { SampleLabel } from '../arguments.js';
import { checkIntact } from '../checksum.js';
import { fromOutcome } from '../errors.js';
import type { Decoded } from '../pictures.js';
import { type Pause, pauseForCore } from '../runtime/pausing.js';
import { pack, unpack } from '../stored.js';
import type { SquaresReading } from '../types.js';
import { type Profile, profileName, sealedProfile } from './formats.js';
import { checkShape, type FrameSize, inPixels, inShares, sizeOf } from './frames.js';

export interface Calibration {
  add(picture: Decoded, label: SampleLabel): void;
  finish(method: Profile['method'], pause: Pause): Promise<Profile>;
  close(): void;
}

export interface CameraEngine {
  startCalibration(): Calibration;
  readSquares(frame: Decoded, profile: Profile): Promise<SquaresReading>;
}

// Enough for a few boards that are read in turn.
const mostOpenCameras = 4;

export async function savedCamera(profile: Profile): Promise<SavedCamera> {
  checkIntact(profile, profileName);
  return { data: await unpack(profile.data), corners: inShares(profile.corners, profile.size) };
}

function startCalibration(core: Core): Calibration {
  const calibration = fromOutcome(core.startCalibration());
  let size: FrameSize = [1, 1];
  return {
    add(picture, { fen, corners }) {
      fromOutcome(calibration.add(picture.pixels, fen, corners && inShares(corners, sizeOf(picture))));
      size = sizeOf(picture);
    },
    async finish(method, pause) {
      const { corners, data } = fromOutcome(await calibration.finish(method, pauseForCore(pause)));
      return sealedProfile({ method, size, corners: inPixels(corners, size), data: await pack([data]) });
    },
    close: () => calibration.delete(),
  };
}

export function cameraEngine(core: Core): CameraEngine {
  // The one that was used last comes first.
  let open: { fields: string; data: string; camera: FixedCamera }[] = [];

  async function cameraOf(profile: Profile): Promise<FixedCamera> {
    const { data, ...others } = profile;
    const fields = JSON.stringify(others);
    const known = open.find((entry) => entry.fields === fields && entry.data === data);
    const latest = known ?? { fields, data, camera: fromOutcome(core.openCamera(await savedCamera(profile))) };
    open = [latest, ...open.filter((entry) => entry !== latest)];
    for (const { camera } of open.splice(mostOpenCameras)) camera.delete();
    return latest.camera;
  }

  return {
    startCalibration: () => startCalibration(core),
    async readSquares(frame, profile) {
      const camera = await cameraOf(profile);
      checkShape(sizeOf(frame), profile.size);
      return fromOutcome(camera.readSquares(frame.pixels));
    },
  };
}
