// Positions and games as PGN and as EPD, and what their files are called.
import type { Reader } from 'chesslens';
import { inBatches } from '../../elements/parts/batches.js';
import { messageOf } from '../../elements/parts/element.js';
import { localDate } from '../../elements/parts/wording.js';
import { gamesIn, type Sendable } from './sendable.js';

export type Format = 'pgn' | 'epd';

export interface Written {
  items: Sendable[];
  /** One for each of the items. */
  texts: string[];
  /** A sentence on the items that could not be written, or nothing. */
  leftOut: string;
}

// File systems allow 255 bytes, and a letter may take three.
const maxNameLength = 80;

export const hasDoubts = ({ kind, notation, unfinished, doubtful = [], remarks = [] }: Sendable): boolean =>
  Boolean(unfinished) ||
  doubtful.length + remarks.length > 0 ||
  (kind === 'game' && /\{(doubtful|inferred)/.test(notation));

/** In the words that the command line writes. */
function doubtsOf(item: Sendable): string | undefined {
  const doubts = [...(item.doubtful?.length ? [`check ${item.doubtful.join(', ')}`] : []), ...(item.remarks ?? [])];
  if (doubts.length > 0) return `doubtful: ${doubts.join('; ')}`;
  return hasDoubts(item) ? 'doubtful' : undefined;
}

async function pgnOf(reader: Reader, item: Sendable): Promise<string> {
  if (item.kind === 'game') return `${item.notation.trim()}\n`;
  const tags = { Source: item.title, Label: item.label };
  return reader.writePgn({ startFen: item.notation, comment: doubtsOf(item), tags });
}

async function epdOf(reader: Reader, item: Sendable): Promise<string> {
  const lastPart = gamesIn(item.notation).at(-1) as string;
  const fen = item.kind === 'game' ? (await reader.describeGame(lastPart)).fen : item.notation;
  return `${await reader.writeEpd(fen, { operations: { id: item.title, c0: doubtsOf(item), c1: item.label } })}\n`;
}

/** One damaged item does not cost the others. It rejects if none can be written. */
export async function writeAll(reader: Reader, items: Sendable[], format: Format): Promise<Written> {
  const written: Written = { items: [], texts: [], leftOut: '' };
  const failures: [title: string, error: unknown][] = [];
  async function textOf(item: Sendable): Promise<string> {
    if (!item.notation.trim()) throw new Error('There is nothing to send yet.');
    return (format === 'pgn' ? pgnOf : epdOf)(reader, item);
  }
  // A few at a time, so that a library's worth of them does not hold up the page.
  const outcomes = await inBatches(
    items,
    async (item) => [item, ...(await Promise.allSettled([textOf(item)]))] as const,
  );
  for (const [item, outcome] of outcomes) {
    if (outcome.status === 'rejected') {
      failures.push([item.title, outcome.reason]);
    } else {
      written.texts.push(outcome.value);
      written.items.push(item);
    }
  }
  const [title, error = new Error('There is nothing to send yet.')] = failures[0] ?? [];
  if (written.items.length === 0) throw error;
  const others = failures.length > 1 ? ` and ${failures.length - 1} more` : '';
  return failures.length > 0 ? { ...written, leftOut: `Left out: “${title}”${others}. ${messageOf(error)}` } : written;
}

export function nounOf(items: Sendable[]): string {
  const kinds = new Set(items.map(({ kind }) => kind));
  return kinds.size === 1 ? [...kinds].join() : 'item';
}

/** The name of the one book that all of them are from. */
export const bookOf = ([first, ...others]: Sendable[]): string | undefined =>
  others.every(({ book }) => book === first?.book) ? first?.book?.name : undefined;

/** Without an extension. A game is named by its `tags`. */
export function fileNameOf(items: Sendable[], tags: Record<string, string> = {}): string {
  const [[item], book] = [items, bookOf(items)];
  if (!item || (items.length > 1 && !book)) return `${nounOf(items)}s-${localDate(Date.now())}`;
  const words =
    item.kind === 'game'
      ? [tags.Date, tags.White, tags.Black].join(' ')
      : (book ?? item.title).replace(/\.(jpe?g|png|webp|avif|hei[cf]|tiff?|bmp|gif|pdf)\b/i, '');
  const letters = [...words.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')].slice(0, maxNameLength);
  return letters.join('').replace(/^-|-$/g, '') || item.kind;
}
