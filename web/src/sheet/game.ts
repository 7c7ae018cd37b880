// A game on paper, and reading it again without losing what was confirmed.
import type { CallOptions, DecodedPicture, Handwriting, Reader, Scoresheet } from 'chesslens';
import type { Tags } from '../game/pgn.js';
import { newId } from '../library/store.js';

export interface Page {
  blob: Blob;
  /** Of the file that it came from. */
  name: string;
}

export interface Copies {
  own: Page[];
  other: Page[];
}

/** It is never changed, only replaced. */
export interface Game extends Copies {
  id: string;
  tags: Tags;
  language?: string | undefined;
  /** Null until these pages have been read. */
  sheet: Scoresheet | null;
  /** While there is no sheet, the moves that were confirmed in an earlier one. */
  confirmed: string[];
  /** Why the pages could not be read. */
  failure?: string | undefined;
  pile?: number | undefined;
}

export type ReadGame = Game & { sheet: Scoresheet };

export const isRead = (game: Game): game is ReadGame => game.sheet !== null;

export const pagesOf = ({ own, other }: Copies): Page[] => [...own, ...other];

export const newGame = (copies: Copies): Game => ({ ...copies, id: newId(), tags: {}, sheet: null, confirmed: [] });

export const confirmedIn = ({ sheet, confirmed }: Game): string[] =>
  sheet?.moves.filter((move) => move.confirmed).map(({ san }) => san) ?? confirmed;

export function unread(game: Game, change: Partial<Game> = {}): Game {
  return { ...game, sheet: null, confirmed: confirmedIn(game), failure: undefined, ...change };
}

/** In the order of the game, since fixing a move often mends later ones. */
export function doubtsOf({ doubtful, firstUnread, moves }: Scoresheet): number[] {
  return [...doubtful, ...(firstUnread ? [moves.length] : [])].sort((a, b) => a - b);
}

export const isFinished = ({ sheet }: Game): boolean =>
  sheet !== null && sheet.moves.length > 0 && doubtsOf(sheet).length === 0;

// A pile is in memory, and a page with its reading takes about a megabyte.
export const mostPages = 400;

/** One page for a photo, and as many as a PDF or a TIFF has. Each is a call of its own, so that others get a turn. */
export async function pagesIn(reader: Reader, file: Blob, signal?: AbortSignal): Promise<Page[]> {
  const pageCount = await reader.countPages(file, { signal });
  if (pageCount > mostPages)
    throw new Error(`It has ${pageCount} pages, and a pile holds up to ${mostPages}. Split it.`);
  const name = file instanceof File ? file.name : 'Sample';
  const pages: Page[] = [];
  for (let page = 1; page <= pageCount; page++) {
    const [{ blob }] = (await reader.decodePictures(file, { page, signal })) as [DecodedPicture];
    pages.push({ blob, name: pageCount > 1 ? `${name}, page ${page}` : name });
  }
  return pages;
}

export async function readGame(
  reader: Reader,
  { own, other, language, confirmed }: Game,
  { handwriting, ...call }: CallOptions & { handwriting: Handwriting | undefined },
): Promise<Scoresheet> {
  const blobs = (pages: Page[]) => pages.map(({ blob }) => blob);
  let sheet = await reader.readScoresheet(blobs(own), { ...call, handwriting, otherCopy: blobs(other), language });
  for (const [ply, san] of confirmed.entries()) {
    if (sheet.moves[ply]?.san !== san || ply === confirmed.length - 1) {
      sheet = await reader.correctScoresheet(sheet, { ...call, ply, san });
    }
  }
  return sheet;
}
