// Checks the shape of a position or a game that a caller passes. What its text means is for the core to say.
import * as v from 'valibot';
import { maxPastedLength } from '../arguments.js';
import { invalid } from '../errors.js';
import type { GivenPosition, PgnGame, Setup, WrittenGame } from '../types.js';

// Above the longest game that the rules allow.
const maxPlies = 20_000;
const maxPgnLength = 2_000_000;
const maxCounter = 65_535;

const text = v.pipe(v.string(), v.maxLength(maxPastedLength));
const square = v.pipe(v.string(), v.regex(/^[a-h][1-8]$/, 'Expected a square such as e4'));
const counter = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(maxCounter));
const time = v.pipe(
  v.nullish(v.pipe(v.number(), v.finite(), v.minValue(0))),
  v.transform((value) => value ?? undefined),
);
const textByName = v.nullish(
  v.record(text, v.pipe(v.nullish(v.union([text, v.pipe(v.number(), v.finite())]), ''), v.transform(String))),
  {},
);

const setup = v.object({
  pieces: v.record(square, v.picklist([...'PNBRQKpnbrqk'])),
  turn: v.nullish(v.picklist(['w', 'b']), 'w'),
  castling: v.nullish(v.pipe(v.string(), v.regex(/^[KQA-H-]{0,4}$/i, 'Expected letters as in a FEN')), 'KQkq'),
  chess960: v.nullish(v.boolean(), false),
  enPassant: v.nullish(text, null),
  halfmoveClock: v.nullish(counter, 0),
  fullmoveNumber: v.nullish(counter, 1),
});

const move = v.pipe(
  v.unknown(),
  v.transform((given) => (typeof given === 'string' ? { san: given } : given)),
  v.object({
    san: v.pipe(v.string(), v.maxLength(200)),
    marks: v.nullish(v.array(v.picklist(['doubtful', 'inferred'])), []),
    comment: v.nullish(text, ''),
    elapsedMs: time,
    clockMs: time,
  }),
);

const game = v.object({
  startFen: v.optional(text),
  moves: v.nullish(v.pipe(v.array(move), v.maxLength(maxPlies)), []),
  comment: v.nullish(text, ''),
});

function checked<Value>(name: string, schema: v.GenericSchema<unknown, Value>, given: unknown): Value {
  const { output, issues } = v.safeParse(schema, given, { abortEarly: true });
  if (!issues) return output;
  return invalid(`\`${[name, v.getDotPath(issues[0]) ?? []].flat().join('.')}\` cannot be used. ${issues[0].message}.`);
}

export function checkedPosition(position: GivenPosition): string | Setup {
  if (typeof position === 'string') return checked('fen', text, position);
  return position?.pieces ? checked('setup', setup, position) : invalid('Pass a FEN, or a setup with its `pieces`.');
}

export const checkedOperations = (operations: unknown): Record<string, string> =>
  checked('operations', textByName, operations);

export interface CheckedGame {
  /** A PGN to write again, or the game itself. */
  game: string | v.InferOutput<typeof game>;
  tags: Record<string, string>;
}

export function checkedGame(given: PgnGame | WrittenGame): CheckedGame {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    invalid('Pass a game as `{ moves, tags }`, or as `{ pgn, tags }`.');
  const tags = checked('tags', textByName, given.tags);
  if ('pgn' in given) return { game: checked('pgn', v.pipe(v.string(), v.maxLength(maxPgnLength)), given.pgn), tags };
  // A scoresheet's `fen` is its first position, and a recording's its last.
  if ('fen' in given && given.startFen === undefined) invalid('Give the position before the first move as `startFen`.');
  return { game: checked('game', game, given), tags };
}
