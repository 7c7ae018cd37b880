// `chesslens board`: the position of one board or of all, in each picture or page.
import { ChesslensError, invalid } from '../errors.js';
import type { BoardReading, Reader } from '../node/index.js';
import { type Readers, runBatch, type Task } from './batch.js';
import { boardDoubts } from './doubts.js';
import { findInputs, type Input } from './inputs.js';
import type { BoardCommand } from './options.js';
import { pagesIn } from './page-ranges.js';
import { defused, failure, nameOf, type Place, printerOf, type Result } from './results.js';

const columns = ['page', 'board', 'fen', 'reliable', 'doubtful', 'warnings', 'turnFrom', 'label'];

/** PGN and EPD outlive the terminal, so they hold the position's place and its doubts themselves. */
async function notationOf(reader: Reader, reading: BoardReading, place: Place, command: BoardCommand): Promise<string> {
  const doubts = boardDoubts(reading);
  const comment = doubts && `doubtful: ${doubts}`;
  if (command.format === 'pgn') {
    const tags = { Source: nameOf(place), ...(reading.label && { Label: reading.label }), ...command.tags };
    return reader.writePgn({ startFen: reading.fen, moves: [], comment, tags });
  }
  if (command.format !== 'epd') return reading.fen;
  const operations = {
    id: nameOf(place),
    ...(comment && { c0: comment }),
    ...(reading.label && { c1: reading.label }),
  };
  return reader.writeEpd(reading.fen, { operations });
}

async function resultOf(reader: Reader, reading: BoardReading, place: Place, command: BoardCommand): Promise<Result> {
  const { fen, reliable, doubtful, warnings, turnFrom, label } = reading;
  return {
    place,
    reading,
    text: await notationOf(reader, reading, place, command),
    cells: {
      fen,
      reliable: String(reliable),
      doubtful: doubtful.join(' '),
      warnings: warnings.join(' '),
      turnFrom,
      label: defused(label ?? ''),
    },
    doubts: boardDoubts(reading),
  };
}

async function readPage(
  reader: Reader,
  input: Input,
  page: number | undefined,
  command: BoardCommand,
): Promise<Result[]> {
  const [source, { turn }, place] = [await input.open(), command, { file: input.file, page }];
  if (!command.all) return [await resultOf(reader, await reader.readBoard(source, { turn, page }), place, command)];
  const readings: BoardReading[] = [];
  for await (const { boards } of reader.readBook(source, { turn, pages: [page ?? 1] })) readings.push(...boards);
  return Promise.all(
    readings.map((reading, index) => resultOf(reader, reading, { ...place, board: index + 1 }, command)),
  );
}

function noBoard({ file }: Input, where: string): Result {
  return failure({ file }, new ChesslensError('no-board', `No chessboard was found ${where}.`));
}

/** Many pages of a book have no diagram, so only a file with none at all is an error. */
function pageTasks(input: Input, pages: number[], command: BoardCommand): Task[] {
  let barePages = 0;
  return pages.map((page) => ({
    place: { file: input.file, page },
    read: (reader) => readPage(reader, input, page, command),
    conclude: (results) =>
      results.length === 0 && ++barePages === pages.length ? [noBoard(input, 'on the pages that were read')] : results,
  }));
}

/** Undefined for a picture that is read as it is. */
function pagesToRead(count: number, { all, ranges }: BoardCommand): number[] | undefined {
  if (ranges) return pagesIn(ranges, count);
  if (count === 1) return undefined;
  if (!all) invalid(`This file has ${count} pages. Choose among them with --page, or read every board with --all.`);
  return pagesIn([{ first: 1, last: count }], count);
}

function fileTask(input: Input, command: BoardCommand): Task {
  return {
    place: { file: input.file },
    async read(reader) {
      const pages = pagesToRead(await reader.countPages(await input.open()), command);
      if (pages) return { parts: pageTasks(input, pages, command) };
      const results = await readPage(reader, input, undefined, command);
      return results.length > 0 ? results : [noBoard(input, 'in the picture. Show all 64 squares')];
    },
  };
}

export async function readBoards(command: BoardCommand, readers: Readers): Promise<void> {
  const print = await printerOf(command.format, columns);
  const tasks = (await findInputs(command.names)).map((input) => fileTask(input, command));
  await runBatch(tasks, readers, print);
}
