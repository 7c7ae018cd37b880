// What users store: a reading's state and a handwriting profile. docs/formats.md describes both.
import * as v from 'valibot';
import { mostCells } from '../arguments.js';
import { parse } from '../stored.js';

export const cropBytes = 160 * 48;
export const [cellFrames, firstSignCount, signCount] = [20, 40, 46];
export const mostLessons = 1200;
export const latestStateVersion = 2;
const mostReplacedGames = 8;

const list = <Item extends v.GenericSchema>(item: Item, most = mostCells) => v.pipe(v.array(item), v.maxLength(most));
const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const cell = v.object({ page: index, quad: v.array(v.tuple([v.number(), v.number()])) });
const indices = v.optional(list(v.pipe(index, v.maxValue(mostCells))), () => []);
const moveNumber = v.pipe(index, v.maxValue(mostCells));
const copy = v.object({
  cells: list(cell),
  scores: v.string(),
  languages: list(v.string(), 2),
  breaks: indices,
  numbers: v.optional(v.object({ first: moveNumber, last: moveNumber }), () => ({ first: 0, last: 0 })),
  results: v.optional(list(v.picklist(['1-0', '0-1', '1/2-1/2'])), () => []),
});

const move = v.object({
  san: v.string(),
  confidence: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  alternatives: list(v.string()),
});
const correction = v.object({
  ply: v.pipe(index, v.maxValue(mostCells)),
  san: v.nullable(v.string()),
  from: v.string(),
});

const inEveryState = {
  fen: v.optional(v.string()),
  copies: v.strictTuple([copy, copy]),
  skippedPages: indices,
  crops: v.string(),
  lessons: list(v.tuple([index, v.string()])),
};

const firstState = v.object({
  version: v.literal(1),
  moves: list(v.string()),
  confirmed: index,
  ended: v.boolean(),
  ...inEveryState,
});

const sheetState = v.object({
  version: v.literal(latestStateVersion),
  moves: list(move),
  corrections: list(correction),
  replacedGames: list(list(move), mostReplacedGames),
  ...inEveryState,
});

const anyState = v.variant('version', [firstState, sheetState]);

const profile = v.object({
  version: v.literal(1),
  texts: list(v.string(), mostLessons),
  crops: v.string(),
  recogniser: v.string(),
  weights: v.string(),
});

export type FirstSheetState = v.InferOutput<typeof firstState>;
export type SheetState = v.InferOutput<typeof sheetState>;
export type StoredCopy = v.InferOutput<typeof copy>;
export type Profile = v.InferOutput<typeof profile>;

export const parseState = (stored: unknown): SheetState | FirstSheetState =>
  parse(anyState, stored, "sheet's state", latestStateVersion);
export const parseProfile = (stored: unknown): Profile => parse(profile, stored, 'handwriting profile');
