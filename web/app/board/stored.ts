// Opens a position as the library keeps it. docs/storage.md describes the layout.
import type { Reader } from 'chesslens';
import * as v from 'valibot';
import { openDoubts } from '../../elements/board/position.js';
import type { Item, Notation } from '../store/items.js';
import { notationOf } from './draft.js';
import type { OpenBoard } from './open-board.js';

const square = v.pipe(v.string(), v.regex(/^[a-h][1-8]$/));
const piece = v.picklist([...'KQRBNPkqrbnp']);
const pixels = v.pipe(v.number(), v.finite());
const side = v.pipe(pixels, v.minValue(1));
const point = v.tuple([pixels, pixels]);
const box = v.tuple([pixels, pixels, pixels, pixels]);
const words = v.array(v.object({ text: v.string(), box }));
const turnSource = v.picklist(['given', 'check', 'highlight', 'mark', 'caption', 'assumed']);

export const storedSight = v.object({
  diagram: v.optional(v.boolean(), false),
  corners: v.object({ a8: point, h8: point, h1: point, a1: point }),
  boxes: v.record(square, box),
  candidates: v.record(square, v.array(v.object({ piece: v.nullable(piece), probability: v.number() }))),
  doubtful: v.array(square),
  warnings: v.array(v.string()),
  reliable: v.boolean(),
  turnFrom: v.optional(turnSource),
  label: v.nullish(v.string()),
  scanned: v.optional(v.boolean()),
});

export const storedPosition = v.object({
  pieces: v.record(square, piece),
  turn: v.picklist(['w', 'b']),
  barred: v.array(v.picklist([...'KQkq'])),
  chess960: v.optional(v.boolean(), false),
  rookFiles: v.optional(v.record(v.picklist([...'KQkq']), v.picklist([...'ABCDEFGHabcdefgh'])), {}),
  enPassant: v.pipe(v.string(), v.regex(/^(-|[a-h][36])$/)),
  counters: v.pipe(v.string(), v.regex(/^\d{1,5} \d{1,5}$/)),
  checked: v.array(square),
  chosen: v.object({ turn: v.boolean(), orientation: v.boolean() }),
  sight: v.nullable(storedSight),
});

const storedItem = v.object({
  kind: v.literal('position'),
  version: v.literal(1),
  origin: v.fallback(v.optional(v.string()), undefined),
  data: v.object({
    size: v.nullable(v.tuple([side, side])),
    text: v.fallback(v.optional(words), undefined),
    position: storedPosition,
  }),
});

/** Undefined if the item is damaged, or from a later release. */
export function boardIn(item: Item): OpenBoard | undefined {
  const parsed = v.safeParse(storedItem, item);
  if (!parsed.success) return undefined;
  const { origin, data } = parsed.output;
  const [{ id, title, name }, { size, text, position }, [blob, ...otherViews]] = [item, data, item.files];
  const photo = size && blob ? { blob, width: size[0], height: size[1], ...(text && { text }) } : null;
  const isUnread = photo && !position.sight && position.checked.length + Object.keys(position.pieces).length === 0;
  const state = { position, photo, ...(photo && otherViews.length > 0 && { otherViews }) };
  return { id, title, name, origin, ...(isUnread ? { unread: photo } : { state }) };
}

/** A photo that has not been read has an empty one. */
export async function notationOfItem(reader: Reader, item: Item): Promise<Notation | undefined> {
  const board = boardIn(item);
  return board && (board.state ? notationOf(reader, board.state.position) : { notation: '' });
}

export function doubtsOfItem(item: Item): string[] {
  const position = boardIn(item)?.state?.position;
  return position ? openDoubts(position) : [];
}
