// A board as the library keeps it. docs/formats.md describes the layout.
import * as v from 'valibot';
import { type Item, keep } from '../library/store.js';
import { pieceLetters } from '../pieces.js';
import { Board } from './board.js';
import { shownPhoto } from './overlay.js';
import { fenOf, openDoubts } from './position.js';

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

export function store({ id, title, photo, position }: Board): void {
  const fen = fenOf(position);
  keep({
    id,
    kind: 'position',
    title,
    notation: fen,
    fen,
    unfinished: openDoubts(position).length > 0,
    data: { size: photo && [photo.width, photo.height], position },
    files: photo ? [photo.blob] : [],
  });
}

/** Undefined if the item is damaged, or from a later release. */
export function boardFrom(item: Item): Board | undefined {
  const parsed = v.safeParse(storedItem, item);
  if (!parsed.success) return undefined;
  const { size, position } = parsed.output.data;
  const [blob] = item.files;
  const photo = size && blob ? shownPhoto({ blob, width: size[0], height: size[1] }) : null;
  return new Board(item.id, item.name || item.title, photo, position);
}
