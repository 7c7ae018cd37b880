// `chesslens board`: the FEN of one board or of all, in each picture or page of a PDF.
import { invalid } from '../errors.js';
import { boardDoubts } from './doubts.js';
import { type BoardReading, ChesslensError, createReader, type Reader } from './index.js';
import { printJson, printResult, reportFailure, withProgress } from './output.js';
import { type PageRange, pagesIn } from './page-ranges.js';

interface BoardOptions {
  json: boolean;
  all: boolean;
  turn: 'w' | 'b' | undefined;
  ranges: PageRange[] | undefined;
}

/** Where a reading comes from. Pages and boards count from 1. */
interface Place {
  file: string;
  page?: number;
  board?: number;
}

interface Part extends Place {
  /** Shared by the parts of one file: how many of them may still turn out to have a board. */
  hopeful: { count: number };
}

const nameOf = ({ file, page, board }: Place): string =>
  [file, page && `page ${page}`, board && `board ${board}`].filter(Boolean).join(', ');

function print(reading: BoardReading, place: Place, json: boolean): void {
  if (json) printJson({ ...reading, ...place });
  else printResult(nameOf(place), reading.fen, boardDoubts(reading));
}

/** Undefined for a picture that is read as it is. */
async function pagesToRead(reader: Reader, file: string, { all, ranges }: BoardOptions): Promise<number[] | undefined> {
  const count = await reader.countPages(file);
  if (ranges) return pagesIn(ranges, count);
  if (count === 1) return undefined;
  if (!all) invalid(`This PDF has ${count} pages. Choose among them with --page, or read every board with --all.`);
  return pagesIn([{ first: 1, last: count }], count);
}

/** Many pages of a book have no diagram, so only a file with none at all is an error. */
async function printAll(reader: Reader, { hopeful, ...place }: Part, { json, turn }: BoardOptions): Promise<void> {
  const readings = await reader.readBoards(place.file, { turn, page: place.page });
  for (const [index, reading] of readings.entries()) print(reading, { ...place, board: index + 1 }, json);
  if (readings.length > 0 || --hopeful.count > 0) return;
  const where = place.page ? 'on the pages that were read' : 'in the picture. Show all 64 squares';
  reportFailure(place.file, new ChesslensError('no-board', `No chessboard was found ${where}.`));
}

export async function readBoards(files: string[], options: BoardOptions): Promise<void> {
  const reader = await createReader();
  const parts: Part[] = files.map((file) => ({ file, hopeful: { count: 1 } }));
  await withProgress(parts, async (part, split) => {
    const { hopeful, ...place } = part;
    try {
      const pages = place.page ? undefined : await pagesToRead(reader, place.file, options);
      if (pages) {
        hopeful.count = pages.length;
        split(pages.map((page) => ({ ...part, page })));
      } else if (options.all) {
        await printAll(reader, part, options);
      } else {
        print(await reader.readBoard(place.file, { turn: options.turn, page: place.page }), place, options.json);
      }
    } catch (error) {
      reportFailure(nameOf(place), error);
    }
  });
  await reader.dispose();
}
