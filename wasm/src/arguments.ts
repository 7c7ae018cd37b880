// Checks what callers pass, and reduces it to data that can be sent to the worker.
import { ChesslensError, invalid } from './errors.js';
import { maxWordLength, maxWords } from './pictures.js';
import type {
  Box,
  Corners,
  Correction,
  Point,
  PrintedWord,
  ReadBoardOptions,
  Sample,
  Scoresheet,
  SettledPly,
} from './types.js';

export const cornerNames = ['a8', 'h8', 'h1', 'a1'] as const;

/** Applies a function to each corner, whether they are named or not. */
export function mapCorners<Given extends Corners | Point[]>(corners: Given, change: (point: Point) => Point): Given {
  if (Array.isArray(corners)) return Array.from(corners, change) as Given;
  return Object.fromEntries(cornerNames.map((name) => [name, change((corners as Corners)[name])])) as unknown as Given;
}

export function checkedCorners(corners: Corners | Point[] | undefined): Corners | Point[] | undefined {
  if (corners == null) return undefined;
  const refuse = () => invalid('`corners` must be four [x, y] points, in a list or named a8, h8, h1 and a1.');
  if (Array.isArray(corners) && corners.length !== 4) refuse();
  return mapCorners(corners, (point) =>
    Array.isArray(point) && point.length === 2 && point.every(Number.isFinite) ? [point[0], point[1]] : refuse(),
  );
}

export function checkedPage(page: number | undefined): number | undefined {
  if (page == null) return undefined;
  return Number.isInteger(page) && page >= 1 ? page : invalid('`page` must be a whole number, counted from 1.');
}

export function missingPage(page: number | undefined, count: number): never {
  return invalid(`There is no page ${page}. The file has ${count === 1 ? 'only one' : count}.`);
}

function checkedWords(words: PrintedWord[] | undefined): PrintedWord[] | undefined {
  if (words == null) return undefined;
  const refuse = () =>
    invalid(`\`text\` must be a list of up to ${maxWords} words, each as { text, box: [left, top, right, bottom] }.`);
  if (!Array.isArray(words) || words.length > maxWords) refuse();
  return Array.from(words, (word) => {
    const { text, box } = word ?? {};
    const isBox = Array.isArray(box) && box.length === 4 && [...box].every(Number.isFinite);
    return isBox && typeof text === 'string' && text.length <= maxWordLength
      ? { text, box: [...box] as Box }
      : refuse();
  });
}

export function checkedBoardOptions({
  corners,
  turn,
  set,
  page,
  text,
}: ReadBoardOptions): Pick<ReadBoardOptions, 'corners' | 'turn' | 'set' | 'page' | 'text'> {
  if (turn != null && turn !== 'w' && turn !== 'b') invalid("`turn` must be 'w' or 'b'.");
  return {
    corners: checkedCorners(corners),
    turn: turn ?? undefined,
    set,
    page: checkedPage(page),
    text: checkedWords(text),
  };
}

// Twice round the table. Further views add nothing.
const mostViews = 8;

export function checkedViews(pictures: unknown): unknown[] {
  const list = Array.isArray(pictures) ? [...pictures] : [pictures];
  if (list.length === 0) invalid('Give at least one picture.');
  if (list.length > mostViews)
    throw new ChesslensError('too-large', `Give at most ${mostViews} views of a position. Two or three are plenty.`);
  return list;
}

export const mostSetPictures = 8;

export type SampleLabel = Omit<Sample, 'picture'>;

export function checkedLabel(sample: Sample<unknown>): SampleLabel {
  const fen = checkedFen(sample?.fen) ?? invalid('A sample needs a `picture`, and the `fen` that it shows.');
  return { fen, corners: checkedCorners(sample.corners) };
}

export function checkedSamples(
  samples: Sample<unknown> | Sample<unknown>[],
  most: number,
  plenty: string,
): Sample<unknown>[] {
  const list = Array.isArray(samples) ? [...samples] : [samples];
  if (list.length === 0) invalid('Give at least one sample. A picture of the start position is enough.');
  if (list.length > most) throw new ChesslensError('too-large', `Give at most ${most} samples. ${plenty} are plenty.`);
  return list;
}

// A long game with a photo for each column.
const maxPages = 12;
// A position may come with all of its PGN.
export const maxPastedLength = 100_000;

export function checkedPages<Page>(pages: Page | Page[]): Page[] {
  const list = Array.isArray(pages) ? pages : [pages];
  if (list.length > maxPages) {
    throw new ChesslensError('too-large', `A game can have at most ${maxPages} pages. Read one game at a time.`);
  }
  return list;
}

export function checkedText(name: string, text: unknown, maxLength = maxWordLength): string | undefined {
  if (text == null) return undefined;
  if (typeof text === 'string' && text.length <= maxLength) return text;
  return invalid(`\`${name}\` must be a string of at most ${maxLength} characters.`);
}

export const checkedFen = (fen: unknown): string | undefined => checkedText('fen', fen, maxPastedLength);

export function checkedCorrection(correction: Correction): Pick<Correction, 'ply' | 'san' | 'typed'> {
  if (typeof correction?.ply !== 'number' || correction.ply !== (correction.ply | 0))
    invalid('`ply` must be a whole number, counted from 0.');
  if (correction.san === undefined) invalid('`san` must be a move, or null to end the game.');
  if (typeof (correction.typed ?? false) !== 'boolean') invalid('`typed` must be true or false.');
  return { ply: correction.ply, san: checkedText('san', correction.san) ?? null, typed: correction.typed };
}

// Above twelve pages of the largest forms, and the longest game on record.
export const mostCells = 3000;

export function checkedCorrections(corrections: SettledPly[] | undefined): SettledPly[] {
  if (corrections == null) return [];
  if (!Array.isArray(corrections) || corrections.length > mostCells)
    invalid(`\`corrections\` must be a list of at most ${mostCells} of \`{ ply, san }\`, as a sheet has.`);
  return Array.from(corrections, checkedCorrection).map(({ ply, san }) =>
    ply >= 0 && ply < mostCells ? { ply, san } : invalid(`\`ply\` must be from 0 to ${mostCells - 1}.`),
  );
}

// A large tournament's round, at a page for each player.
const mostPagesOfPile = 500;

/** The states, without the crops that make up nearly all their size. */
export function checkedPile(sheets: Pick<Scoresheet, 'state'>[]): unknown[] {
  if (!Array.isArray(sheets)) invalid('Pass a list of sheets that `readScoresheet` gave, one for each page.');
  if (sheets.length > mostPagesOfPile)
    throw new ChesslensError('too-large', `A pile may have up to ${mostPagesOfPile} pages. Group it in parts.`);
  return Array.from(sheets, stateOf).map((state) => (typeof state === 'object' ? { ...state, crops: '' } : state));
}

export function stateOf(sheet: Pick<Scoresheet, 'state'>): unknown {
  return sheet?.state ?? invalid('Pass a sheet that `readScoresheet` gave, with its `state`.');
}
