// Keeps a hand's labelled crops, and the weights that fit the shipped recogniser to them.
import type { MainModule as Core, SheetNetworks } from '../../module/core.js';
import { fromOutcome, invalid } from '../errors.js';
import { type Pause, pausing } from '../runtime/pausing.js';
import { pack, unpack } from '../stored.js';
import { cropBytes, mostLessons, type Profile, parseProfile, type SheetState } from './formats.js';

/** Filled in by the build. */
declare const RECOGNISER_HASH: string;

interface Lesson {
  crop: Uint8Array;
  text: string;
}

export interface HandwritingProfiles {
  learn(states: SheetState[], previous: unknown, pause?: Pause): Promise<Profile>;
  weightsOf(profile: unknown, pause?: Pause): Promise<Float32Array>;
}

async function lessonsIn(packed: string, labels: [number, string][]): Promise<Lesson[]> {
  const crops = await unpack(packed);
  if (labels.some(([index]) => (index + 1) * cropBytes > crops.length)) invalid('The stored crops are cut short.');
  return labels.map(([index, text]) => ({ crop: crops.subarray(index * cropBytes, (index + 1) * cropBytes), text }));
}

/** The latest lessons. A cell that is taught twice keeps its later label. */
function latest(lessons: Lesson[]): Lesson[] {
  const decoder = new TextDecoder('latin1');
  return [...new Map(lessons.map((lesson) => [decoder.decode(lesson.crop), lesson])).values()].slice(-mostLessons);
}

export function handwritingProfiles(core: Core, networks: SheetNetworks): HandwritingProfiles {
  async function fit(crops: string, texts: string[], pause?: Pause): Promise<Float32Array> {
    const pixels = await unpack(crops);
    await pause?.();
    return fromOutcome(await core.fitHandwriting(pixels, texts, pausing(networks, pause).recogniser));
  }
  // A profile of another release's recogniser comes with every sheet of a pile, and takes seconds to refit.
  let refitted: { key: string; weights: Float32Array } | undefined;

  return {
    async learn(states, previous, pause) {
      const known = previous == null ? undefined : parseProfile(previous);
      let lessons = known ? await lessonsIn(known.crops, [...known.texts.entries()]) : [];
      for (const state of states) lessons = latest([...lessons, ...(await lessonsIn(state.crops, state.lessons))]);
      if (lessons.length === 0)
        invalid('There is no written move to learn from that is sure. Give a sheet, and settle its doubts first.');
      const [crops, texts] = [await pack(lessons.map(({ crop }) => crop)), lessons.map(({ text }) => text)];
      const weights = await pack([new Uint8Array((await fit(crops, texts, pause)).buffer)]);
      return { version: 1, texts, crops, recogniser: RECOGNISER_HASH, weights };
    },
    async weightsOf(stored, pause) {
      if (stored == null) return new Float32Array();
      const { crops, texts, recogniser: fittedTo, weights } = parseProfile(stored);
      if (fittedTo === RECOGNISER_HASH) {
        const bytes = await unpack(weights);
        return new Float32Array(bytes.buffer, 0, bytes.length >> 2);
      }
      const key = texts + crops;
      if (refitted?.key !== key) refitted = { key, weights: await fit(crops, texts, pause) };
      return refitted.weights;
    },
  };
}
