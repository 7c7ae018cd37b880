// The caller's half of calibrating a camera and reading its frames.
import { checkedCorners, checkedLabel, checkedSamples, checkedText } from '../arguments.js';
import type { Connection } from '../connection.js';
import { fromOutcome, invalid, withContext } from '../errors.js';
import type { CallOptions } from '../types.js';
import type { SampleLabel } from './engine.js';
import { type Profile, parseProfile } from './formats.js';
import type { CalibrateCameraOptions, CameraProfile, Sample, SquaresReading } from './types.js';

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
export function calibrateCamera<Prepared>(
  { request, withPicture }: Connection<Prepared>,
  samples: Sample<unknown> | Sample<unknown>[],
  options: CalibrateCameraOptions,
): Promise<CameraProfile> {
  return request(options.signal, async ({ service, call, id }) => {
    const [method, corners] = [checkedMethod(options.method), checkedCorners(options.corners)];
    const labelled = await Promise.all(
      checkedSamples(samples, maxSamples, 'A few dozen').map(async (sample, index) => {
        const name = `samples[${index}]`;
        return { name, picture: sample?.picture, label: await withContext(name, async () => labelOf(sample, corners)) };
      }),
    );
    try {
      fromOutcome(await service.startCalibration(call()));
      for (const { name, picture, label } of labelled) {
        const add = () => withPicture(picture, (sent) => service.addSample(call(), sent, label));
        await withContext(name, async () => fromOutcome(await add()));
      }
      return await service.finishCalibration(call(), method);
    } finally {
      service.close(id);
    }
  });
}

export function readSquares<Prepared>(
  { request, withPicture }: Connection<Prepared>,
  frame: unknown,
  profile: CameraProfile,
  { signal }: CallOptions,
): Promise<SquaresReading> {
  return request(signal, async ({ service, call }) => {
    const parsed = parseProfile(profile);
    return withPicture(frame, (sent) => service.readSquares(call(), sent, parsed));
  });
}
