// A board as the library keeps it. docs/formats.md describes the layout.
import type { Reader } from 'chesslens';
import * as v from 'valibot';
import type { Notation } from '../library/items.js';
import { type Item, keep } from '../library/store.js';
import { pieceLetters } from '../pieces.js';
import { Board } from './board.js';
import { descriptionOf } from './description.js';
import { shownPhoto } from './overlay.js';
import { openDoubts, type Position } from './position.js';

const square = v.pipe(v.string(), v.regex(/^[a-h][1-8]$/));
const piece = v.picklist(pieceLetters);
const pixels = v.pipe(v.number(), v.finite());
const side = v.pipe(pixels, v.minValue(1));
const point = v.tuple([pixels, pixels]);

const storedItem = v.object({
  version: v.literal(1),
  data: v.object({
    size: v.nullable(v.tuple([side, side])),
    position: v.object({
      pieces: v.record(square, piece),
      turn: v.picklist(['w', 'b']),
      barred: v.array(v.picklist([...'KQkq'])),
      chess960: v.optional(v.boolean(), false),
      rookFiles: v.optional(v.record(v.picklist([...'KQkq']), v.picklist([...'ABCDEFGHabcdefgh'])), {}),
      enPassant: v.pipe(v.string(), v.regex(/^(-|[a-h][36])$/)),
      counters: v.pipe(v.string(), v.regex(/^\d{1,5} \d{1,5}$/)),
      checked: v.array(square),
      chosen: v.object({ turn: v.boolean(), orientation: v.boolean() }),
      sight: v.nullable(
        v.object({
          diagram: v.optional(v.boolean(), false),
          corners: v.object({ a8: point, h8: point, h1: point, a1: point }),
          boxes: v.record(square, v.tuple([pixels, pixels, pixels, pixels])),
          candidates: v.record(square, v.array(v.object({ piece: v.nullable(piece), probability: v.number() }))),
          doubtful: v.array(square),
          warnings: v.array(v.string()),
          reliable: v.boolean(),
        }),
      ),
    }),
  }),
});

export async function notationOf(reader: Reader, position: Position): Promise<Notation> {
  const { fen } = await descriptionOf(reader, position);
  return { notation: fen, fen };
}

export function store(reader: Reader, { id, title, photo, position }: Board): void {
  keep(
    {
      id,
      kind: 'position',
      title,
      notation: '',
      unfinished: openDoubts(position).length > 0,
      data: { size: photo && [photo.width, photo.height], position },
      files: photo ? [photo.blob] : [],
    },
    notationOf(reader, position),
  );
}

export const positionIn = (item: Item): Position | undefined =>
  v.is(storedItem, item) ? v.parse(storedItem, item).data.position : undefined;

/** Undefined if the item is damaged, or from a later release. */
export function boardFrom(item: Item): Board | undefined {
  const parsed = v.safeParse(storedItem, item);
  if (!parsed.success) return undefined;
  const { size, position } = parsed.output.data;
  const [blob] = item.files;
  const photo = size && blob ? shownPhoto({ blob, width: size[0], height: size[1] }) : null;
  return new Board(item.id, item.name || item.title, photo, position);
}
