// Reads the pages of one player's copy, and stores their cells in the order of the game.
import type { Page, PageCell, PageOrder } from '../../module/core.js';
import { ChesslensError } from '../errors.js';
import { pack, unpack } from '../stored.js';
import { cellFrames, cropBytes, firstSignCount, type StoredCopy, signCount } from './formats.js';

const leastLikely = 255;
const blankCell = {
  scores: Uint8Array.from({ length: cellFrames * signCount }, (_, at) => (at % signCount === 0 ? 0 : leastLikely)),
  crop: new Uint8Array(cropBytes),
};

/** `name` is what a message calls a page, if there are several. A page with no table counts as blank. */
export async function readPages(
  pages: (() => Promise<Page>)[],
  name: ((index: number) => string) | undefined,
): Promise<{ pages: Page[]; refusals: ChesslensError[] }> {
  const read: Page[] = [];
  const refusals: ChesslensError[] = [];
  for (const [index, readPage] of pages.entries()) {
    try {
      read.push(await readPage());
    } catch (error) {
      if (!(error instanceof ChesslensError) || !name) throw error;
      const named = new ChesslensError(error.code, `${name(index)}: ${error.message}`);
      if (error.code !== 'no-scoresheet') throw named;
      refusals.push(named);
      read.push({ table: [], cells: [], blocks: [], result: null });
    }
  }
  return { pages: read, refusals };
}

/** `firstPage` is the number of the copy's first page among all the sheet's. */
export async function storedCopy(
  pages: Page[],
  order: PageOrder,
  firstPage: number,
  languages: string[],
): Promise<{ copy: StoredCopy; crops: Uint8Array[] }> {
  const cells = order.cells.map(({ page, index, unseen }) => ({
    ...(pages[page]?.cells[index] as PageCell),
    ...(unseen && blankCell),
    page: firstPage + page,
  }));
  return {
    copy: {
      cells: cells.map(({ page, quad }) => ({ page, quad })),
      scores: await pack(cells.map(({ scores }) => scores)),
      languages,
      breaks: order.breaks,
      numbers: order.numbers,
      results: pages.flatMap(({ result }) => result ?? []),
    },
    crops: cells.map(({ crop }) => crop),
  };
}

/** Signs are only ever appended, so a copy that the first recogniser read has none of the later ones. */
export async function scoresOf({ cells, scores }: StoredCopy): Promise<Uint8Array> {
  const [stored, frames] = [await unpack(scores), cells.length * cellFrames];
  if (stored.length !== frames * firstSignCount) return stored;
  const widened = new Uint8Array(frames * signCount).fill(leastLikely);
  for (let frame = 0; frame < frames; frame++)
    widened.set(stored.subarray(frame * firstSignCount, (frame + 1) * firstSignCount), frame * signCount);
  return widened;
}
