// The caller's half of calibrating a camera.
import { checkedCorners, checkedLabel, checkedSamples, checkedText, type SampleLabel } from '../arguments.js';
import type { Connection } from '../connection.js';
import { invalid, withContext } from '../errors.js';
import { inTurn } from '../order.js';
import type { CalibrateCameraOptions, CameraProfile, Sample } from '../types.js';
import type { Profile } from './formats.js';

// The core keeps each sample's squares until it has them all.
const maxSamples = 2000;

function checkedMethod(method: unknown): Profile['method'] {
  const name = checkedText('method', method)?.trim().toLowerCase() ?? 'svm';
  if (name === 'svm') return name;
  return name === 'colour' || name === 'color' ? 'colour' : invalid("`method` must be 'svm' or 'colour'.");
}

function labelOf(sample: Sample<unknown>, fallback: SampleLabel['corners']): SampleLabel {
  const { fen, corners = fallback } = checkedLabel(sample);
  return { fen, corners };
}

/** Sends one sample at a time, so that no more than one picture is ever copied or decoded. */
export async function calibrateCamera(
  connection: Connection,
  samples: Sample<unknown> | Sample<unknown>[],
  options: CalibrateCameraOptions,
): Promise<CameraProfile> {
  const [method, corners] = [checkedMethod(options.method), checkedCorners(options.corners)];
  const labelled = await Promise.all(
    checkedSamples(samples, maxSamples, 'A few dozen').map(async (sample, index) => {
      const name = `samples[${index}]`;
      return { name, picture: sample?.picture, label: await withContext(name, async () => labelOf(sample, corners)) };
    }),
  );
  const { call, close } = connection.openLane();
  try {
    await call(
      'startCalibration',
      inTurn(options, () => undefined),
    );
    for (const { name, picture, label } of labelled) {
      const order = inTurn(options, async (send) => ({ ...label, picture: await send(picture) }));
      await withContext(name, () => call('addSample', order));
    }
    return await call(
      'finishCalibration',
      inTurn(options, () => method),
    );
  } finally {
    close();
  }
}
