// What a command finds, and how each format shows it.
import { stringify } from 'csv-stringify/sync';
import { ChesslensError, messageOf } from '../errors.js';
import { printDocument, printLine, printRemark } from './output.js';

/** `readings` is what `--json` asks for: JSON with no record of a failure. `squares` is the line of `--occupancy`. */
export type Format = 'fen' | 'epd' | 'pgn' | 'squares' | 'csv' | 'json' | 'readings';

/** Where a result comes from. Pages, boards and games count from 1. */
export interface Place {
  file: string;
  /** All the files of a game. `file` is the first. */
  files?: string[];
  page?: number | undefined;
  board?: number;
  game?: number;
}

interface Success {
  place: Place;
  /** As the package gave it. */
  reading: object;
  /** In the notation that was asked for. */
  text: string;
  /** By the name of their column in CSV. */
  cells: Record<string, string | number>;
  doubts: string;
  /** For standard error in every format, since no field of the reading says it. */
  remarks?: string[];
  /** What standard error calls it, if not its place. */
  name?: string;
}

interface Failure {
  place: Place;
  error: { code: string; message: string };
  name?: string;
}

export type Result = Success | Failure;
export type Printer = (result: Result) => Promise<void>;

export function failure(place: Place, error: unknown): Failure {
  return {
    place,
    error: { code: error instanceof ChesslensError ? error.code : 'unexpected', message: messageOf(error) },
  };
}

export const nameOf = ({ file, page, board }: Place): string =>
  [file === '-' ? 'standard input' : file, page && `page ${page}`, board && `board ${board}`]
    .filter(Boolean)
    .join(', ');

// A spreadsheet may split a line at a semicolon or a tab instead, and would take what follows for a formula.
const csvLine = (cells: unknown[]): string => stringify([cells], { escape_formulas: true, quoted_match: /[;\t]/ });

// Such a spreadsheet heeds only the first cell's quotes, and a message or a label may hold any text.
export const defused = (text: string): string => text.replace(/[;\t\r\n](?="*[=+\-@])/g, '$& ');

function cellsOf(result: Result): Record<string, unknown> {
  const { file, files = [file], page, board, game } = result.place;
  const found = 'error' in result ? { error: result.error.code, message: defused(result.error.message) } : result.cells;
  return { file: files.join('\n'), page, board, game, ...found };
}

/** Starts the output. `columns` are those of CSV between `file` and `error`. */
export async function printerOf(format: Format, columns: string[]): Promise<Printer> {
  const header = ['file', ...columns, 'error', 'message'];
  if (format === 'csv') await printDocument(csvLine(header));

  return async (result) => {
    const name = result.name ?? nameOf(result.place);
    if ('remarks' in result) for (const remark of result.remarks ?? []) printRemark(name, remark);
    if (format === 'csv') {
      const cells = cellsOf(result);
      await printDocument(csvLine(header.map((column) => cells[column])));
    } else if ('error' in result) {
      if (format === 'json') await printLine(JSON.stringify({ ...result.place, error: result.error }));
    } else if (format === 'json' || format === 'readings') {
      await printLine(JSON.stringify({ ...result.reading, ...result.place }));
    } else {
      await (format === 'pgn' ? printDocument(`${result.text}\n`) : printLine(result.text));
      if (result.doubts) printRemark(name, result.doubts);
    }
    if ('error' in result) {
      printRemark(name, `${result.error.code}: ${result.error.message}`);
      process.exitCode = 1;
    }
  };
}
