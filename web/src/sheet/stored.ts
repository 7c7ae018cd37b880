// A scoresheet's game as an item of the library. A change to its layout needs a new version, and a way to open the old.
import type { Reader, SheetWarning } from 'chesslens';
import * as v from 'valibot';
import { taggedPgn, titleOf } from '../game/pgn.js';
import type { Item, Notation } from '../library/items.js';
import { keep } from '../library/store.js';
import { type Game, isFinished, pagesOf } from './game.js';

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const texts = v.array(v.string());
const cell = v.nullable(
  v.object({ page: index, quad: v.pipe(v.array(v.tuple([v.number(), v.number()])), v.length(4)) }),
);
const move = v.object({
  san: v.string(),
  from: v.string(),
  to: v.string(),
  fen: v.string(),
  confidence: v.number(),
  alternatives: texts,
  confirmed: v.boolean(),
  cell,
  text: v.string(),
});
const sheet = v.object({
  pgn: v.string(),
  language: v.string(),
  fen: v.string(),
  moves: v.array(move),
  doubtful: v.array(index),
  /** A later release may add codes, which the summary shows as they are. */
  warnings: v.array(v.custom<SheetWarning>((code) => typeof code === 'string')),
  firstUnread: cell,
  /** The package checks its own state. */
  state: v.unknown(),
});
const schema = v.object({
  own: v.pipe(texts, v.nonEmpty()),
  other: texts,
  tags: v.record(v.string(), v.string()),
  language: v.optional(v.string()),
  sheet: v.nullable(sheet),
  confirmed: texts,
  failure: v.optional(v.string()),
});

export const notationOf = async (reader: Reader, { sheet, tags }: Game): Promise<Notation> => ({
  notation: sheet?.moves.length ? await taggedPgn(reader, { pgn: sheet.pgn }, tags) : '',
  fen: sheet?.moves.at(-1)?.fen,
});

export function store(reader: Reader, game: Game): void {
  const { id, pile, own, other, ...rest } = game;
  const { sheet, tags } = game;
  keep(
    {
      id,
      pile,
      kind: 'scoresheet',
      title: titleOf(tags, own[0]?.name ?? ''),
      notation: '',
      fen: sheet?.moves.at(-1)?.fen,
      unfinished: !isFinished(game),
      data: { ...rest, own: own.map(({ name }) => name), other: other.map(({ name }) => name) },
      files: pagesOf(game).map(({ blob }) => blob),
    },
    sheet?.moves.length ? notationOf(reader, game) : undefined,
  );
}

/** Undefined if the item is damaged, or from a later release. */
export function gameIn({ id, pile, kind, version, data, files }: Item): Game | undefined {
  const { success, output } = v.safeParse(schema, data);
  if (kind !== 'scoresheet' || version !== 1 || !success) return undefined;
  const names = [...output.own, ...output.other];
  if (names.length !== files.length) return undefined;
  const pages = files.map((blob, page) => ({ blob, name: names[page] as string }));
  return { ...output, id, pile, own: pages.slice(0, output.own.length), other: pages.slice(output.own.length) };
}
