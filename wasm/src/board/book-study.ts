// The worker's half of reading a book. A few of its pages teach its font to all of them.
import type { Specimen } from '../../module/core.js';
import { ChesslensError } from '../errors.js';
import type { Decoded } from '../pictures.js';

/** Those of each diagram, by the index of its page. */
export type Study = Map<number, Specimen[][]>;

const enoughDiagrams = 20;
const mostPages = 16;

/** The middle, the quarters, the eighths and so on. They depend on the file alone, so a page always reads the same. */
function pagesToStudy(count: number): number[] {
  const chosen = new Set<number>();
  for (let parts = 2; chosen.size < Math.min(count, mostPages); parts *= 2) {
    for (let part = 1; part < parts; part += 2) chosen.add(Math.floor((count * part) / parts));
  }
  return [...chosen].slice(0, mostPages);
}

/** A damaged page fails in its own turn. */
function skipped(error: unknown): undefined {
  if (!(error instanceof ChesslensError) || error.code === 'asset-load') throw error;
  return undefined;
}

export async function studyOf(
  pages: (() => Promise<Decoded>)[],
  specimensOn: (page: Decoded) => Promise<Specimen[][]>,
): Promise<Study> {
  const study: Study = new Map();
  for (const index of pagesToStudy(pages.length)) {
    const page = await pages[index]?.().catch(skipped);
    if (page) study.set(index, await specimensOn(page));
    if ([...study.values()].flat().length >= enoughDiagrams) break;
  }
  return study;
}

export const besides = (study: Study, own: number): Specimen[][] =>
  [...study].flatMap(([index, diagrams]) => (index === own ? [] : diagrams));
