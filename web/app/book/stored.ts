// A book as the library keeps it. docs/storage.md describes the layout.
import type { Reader } from 'chesslens';
import * as v from 'valibot';
import { descriptionOf } from '../../elements/board/description.js';
import { inBatches } from '../../elements/parts/batches.js';
import { storedPosition, storedSight } from '../board/stored.js';
import type { Item, Notation } from '../store/items.js';
import { type Diagram, keyOf, positionOf } from './diagram.js';
import { type EditedBook, keptDiagrams } from './edited-book.js';

const mostPages = 10_000;
// With more, the notation would not fit a backup.
const mostListed = 10_000;
// In Base64 it leaves a quarter of a backup's line to the diagrams.
export const mostKeptBytes = 75_000_000;
// The database gives back a batch of these in one task.
const partBytes = 2 ** 20;

const counted = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
const page = counted(mostPages);
const mark = v.optional(v.boolean());

const isInOrder = ({ diagrams, nextPage, pageCount }: EditedBook) =>
  nextPage <= pageCount + 1 &&
  diagrams.every(({ page, board }, index) => {
    const before = diagrams[index - 1] ?? { page: 0, board: 0 };
    return page < nextPage && (page - before.page || board - before.board) > 0;
  });

const storedItem = v.object({
  kind: v.literal('book'),
  version: v.literal(1),
  data: v.object({
    pageCount: page,
    nextPage: counted(mostPages + 1),
    failures: v.array(v.object({ page, message: v.string() })),
    diagrams: v.array(
      v.object({
        page,
        board: counted(1000),
        fen: v.pipe(v.string(), v.regex(/^[1-8KQRBNPkqrbnp/]{15,71} [wb] \S{1,4} (-|[a-h][36]) \d{1,5} \d{1,5}$/)),
        sight: storedSight,
      }),
    ),
    corrections: v.record(
      v.string(),
      v.object({
        position: v.optional(storedPosition),
        turn: v.optional(v.picklist(['w', 'b'])),
        confirmed: mark,
        leftOut: mark,
      }),
    ),
    revision: v.string(),
  }),
});

/** Undefined if the item is damaged, or from a later release. */
export function bookIn(item: Item): EditedBook | undefined {
  const parsed = v.safeParse(storedItem, item);
  return parsed.success && isInOrder(parsed.output.data) ? parsed.output.data : undefined;
}

/** None, if the file is too large to keep. */
export function partsOf(file: Blob): Blob[] {
  const length = file.size > mostKeptBytes ? 0 : Math.ceil(file.size / partBytes);
  return Array.from({ length }, (_, index) => file.slice(index * partBytes, (index + 1) * partBytes));
}

/** A FEN on each line, for the library to count and to search. */
export async function notationOf(reader: Reader, book: EditedBook): Promise<Notation> {
  async function fenOf(diagram: Diagram): Promise<string> {
    const correction = book.corrections[keyOf(diagram)];
    return correction ? (await descriptionOf(reader, positionOf(diagram, correction))).fen : diagram.fen;
  }
  const fens = await inBatches(keptDiagrams(book).slice(0, mostListed), fenOf);
  return { notation: fens.join('\n'), fen: fens[0] };
}

export async function notationOfItem(reader: Reader, item: Item): Promise<Notation | undefined> {
  const book = bookIn(item);
  return book && notationOf(reader, book);
}
