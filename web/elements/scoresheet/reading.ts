// From files to pages, and from pages to a sheet.
import type { CallOptions, DecodedPicture, Handwriting, Reader, Scoresheet } from 'chesslens';
import { correctionsOf, type Page, type ScoresheetState } from './state.js';

// Pages are held in memory, and one with its reading takes about a megabyte.
export const mostPages = 400;
export const mostPagesOfGame = 12;

/** One page for a photo, and as many as a PDF or a TIFF has. Each is a call of its own, so that others get a turn. */
export async function pagesIn(reader: Reader, file: Blob, signal?: AbortSignal, most = mostPages): Promise<Page[]> {
  const pageCount = await reader.countPages(file, { signal });
  if (pageCount > most) throw new Error(`It has ${pageCount} pages, and up to ${most} can be taken. Split it.`);
  const name = file instanceof File ? file.name : 'Sample';
  const pages: Page[] = [];
  for (let page = 1; page <= pageCount; page++) {
    const [{ blob }] = (await reader.decodePictures(file, { page, signal })) as [DecodedPicture];
    pages.push({ blob, name: pageCount > 1 ? `${name}, page ${page}` : name });
  }
  return pages;
}

/** Of several files, a failure names its own. */
export async function pagesAmong(reader: Reader, files: Blob[], signal?: AbortSignal, most?: number): Promise<Page[]> {
  const pages: Page[] = [];
  for (const file of files) {
    try {
      pages.push(...(await pagesIn(reader, file, signal, most)));
    } catch (error) {
      if (files.length > 1 && file instanceof File && error instanceof Error && !signal?.aborted)
        error.message = `${file.name}: ${error.message}`;
      throw error;
    }
  }
  return pages;
}

export interface ReadOptions extends CallOptions {
  handwriting?: Handwriting | undefined;
}

/** Reads the state's pages, and keeps all that was settled. */
export function readState(reader: Reader, state: ScoresheetState, options: ReadOptions = {}): Promise<Scoresheet> {
  const blobs = (pages: Page[]) => pages.map(({ blob }) => blob);
  const { own, other, language } = state;
  const corrections = correctionsOf(state);
  return reader.readScoresheet(blobs(own), { ...options, otherCopy: blobs(other), language, corrections });
}
