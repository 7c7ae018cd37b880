// Keeps the labelled pictures of a user's set, and the weights that fit the shipped classifier to them.
import { fromByteArray, toByteArray } from 'base64-js';
import * as v from 'valibot';
import type { MainModule as Core } from '../../module/core.js';
import { mostSetPictures, type SampleLabel } from '../arguments.js';
import type { Decoded } from '../pictures.js';
import { coordinate, corners, damaged, pack, parse, unpack } from '../stored.js';
import type { Pixels } from '../types.js';
import { scaledDown } from './full-size.js';
import type { Waits, WithNetworks } from './networks.js';

/** Filled in by the build. */
declare const CLASSIFIER_HASH: string;

// docs/formats.md describes it.
const lesson = v.object({
  jpeg: v.string(),
  corners,
  eye: v.strictTuple([coordinate, coordinate, v.pipe(coordinate, v.gtValue(0))]),
  squares: v.pipe(v.string(), v.regex(/^[.PNBRQKpnbrqk]{64}$/)),
});
const profile = v.object({
  version: v.literal(1),
  lessons: v.pipe(v.array(lesson), v.minLength(1), v.maxLength(mostSetPictures)),
  classifier: v.string(),
  weights: v.string(),
});
const name = "set's profile";

export type Lesson = v.InferOutput<typeof lesson>;
export type StoredSet = v.InferOutput<typeof profile>;

/** What the call that is being served provides. */
export interface Steps extends Waits {
  encode(pixels: Pixels): Promise<Blob>;
  decode(file: Blob): Promise<Decoded>;
}

export interface OwnSets {
  prepare(picture: Decoded, label: SampleLabel, steps: Steps): Promise<Lesson>;
  learn(lessons: Lesson[], previous: unknown, steps: Steps): Promise<StoredSet>;
  weightsOf(stored: unknown, steps: Steps): Promise<Float32Array>;
}

async function pixelsOf({ jpeg }: Lesson, steps: Steps): Promise<Pixels> {
  try {
    return (await steps.decode(new Blob([toByteArray(jpeg) as BlobPart]))).pixels;
  } catch {
    return damaged(name, 'in one of its pictures');
  }
}

export function ownSets(core: Core, withNetworks: WithNetworks): OwnSets {
  async function fit(lessons: Lesson[], steps: Steps): Promise<Float32Array> {
    const pictures: Parameters<Core['fitSet']>[0] = [];
    for (const one of lessons) pictures.push({ ...one, pixels: await pixelsOf(one, steps) });
    await steps.pause();
    return withNetworks(steps, ({ squares }) => core.fitSet(pictures, squares));
  }
  // A profile of another release's classifier comes with every photo, and takes seconds to refit.
  let refitted: { key: string; weights: Float32Array } | undefined;

  return {
    async prepare(picture, label, steps) {
      const { pixels, ...prepared } = await withNetworks(steps, (networks) =>
        core.prepareLesson(picture.pixels, networks, label.fen, scaledDown(picture, label.corners)),
      );
      const file = await steps.encode(pixels);
      return { jpeg: fromByteArray(new Uint8Array(await file.arrayBuffer())), ...prepared };
    },
    async learn(added, previous, steps) {
      const all = [...(previous == null ? [] : parse(profile, previous, name).lessons), ...added];
      // A picture that is taught twice keeps its later position.
      const lessons = [...new Map(all.map((one) => [one.jpeg, one])).values()].slice(-mostSetPictures);
      const weights = await pack([new Uint8Array((await fit(lessons, steps)).buffer)]);
      return { version: 1, lessons, classifier: CLASSIFIER_HASH, weights };
    },
    async weightsOf(stored, steps) {
      const { lessons, classifier, weights } = parse(profile, stored, name);
      if (classifier === CLASSIFIER_HASH) {
        const bytes = await unpack(weights);
        return new Float32Array(bytes.buffer, 0, bytes.length >> 2);
      }
      const key = JSON.stringify(lessons);
      if (refitted?.key !== key) refitted = { key, weights: await fit(lessons, steps) };
      return refitted.weights;
    },
  };
}
