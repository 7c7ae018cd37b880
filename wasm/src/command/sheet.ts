// `chesslens sheet`: the game on the pages of one scoresheet, or a game from each page.
import { checkedPages } from '../arguments.js';
import { ChesslensError, messageOf } from '../errors.js';
import type { Reader, Scoresheet } from '../node/index.js';
import { type Readers, runBatch } from './batch.js';
import { doubtfulMoves, sheetDoubts } from './doubts.js';
import { findInputs, type Input } from './inputs.js';
import type { SheetCommand } from './options.js';
import { eachPage } from './pages.js';
import { failure, type Place, type Printer, printerOf, type Result } from './results.js';
import { withTags } from './tags.js';

const columns = ['page', 'language', 'plies', 'doubtful', 'warnings', 'pgn'];

async function resultOf(reader: Reader, sheet: Scoresheet, place: Place, { tags }: SheetCommand): Promise<Result> {
  const reading = await withTags(reader, sheet, tags);
  const { pgn, language, moves, doubtful, warnings } = reading;
  return {
    place,
    reading,
    text: pgn,
    cells: {
      language,
      plies: moves.length,
      doubtful: doubtfulMoves(moves, doubtful).join(' '),
      warnings: warnings.join(' '),
      pgn,
    },
    doubts: sheetDoubts(sheet),
  };
}

function placeOf(inputs: Input[]): Place {
  const files = inputs.map(({ file }) => file);
  return { file: files[0] as string, files };
}

/** Before anything is read, since a folder may well hold a whole round. */
function checkLengths(copies: Input[][]): void {
  try {
    for (const copy of copies) checkedPages(copy);
  } catch (error) {
    throw new ChesslensError('too-large', `${messageOf(error)} With --each, every page is a game of its own.`);
  }
}

/** A file that cannot be read is reported, and the game is read from the others. */
async function readOneGame(reader: Reader, own: Input[], other: Input[], command: SheetCommand, print: Printer) {
  const { language, fen } = command;
  const opened = (inputs: Input[]) => Promise.all(inputs.map(({ open }) => open()));

  async function read(): Promise<Result> {
    const sheet = await reader.readScoresheet(await opened(own), { language, fen, otherCopy: await opened(other) });
    return resultOf(reader, sheet, placeOf([...own, ...other]), command);
  }

  async function readable(inputs: Input[]): Promise<Input[]> {
    const good: Input[] = [];
    for (const input of inputs) {
      try {
        await reader.readScoresheet(await input.open());
        good.push(input);
      } catch (error) {
        await print(failure(placeOf([input]), error));
      }
    }
    return good;
  }

  async function readWithoutBadFiles(error: unknown): Promise<Result | undefined> {
    if (own.length + other.length === 1) throw error;
    [own, other] = [await readable(own), await readable(other)];
    if (own.length + other.length === 0) return undefined;
    if (own.length > 0) return read();
    throw new ChesslensError('no-scoresheet', 'Only the other copy could be read. Give it without --other-copy.');
  }

  try {
    checkLengths([own, other]);
    const result = await read().catch(readWithoutBadFiles);
    if (result) await print(result);
  } catch (error) {
    await print({ ...failure(placeOf([...own, ...other]), error), name: command.names.join(' ') });
  }
}

export async function readSheets(command: SheetCommand, readers: Readers): Promise<void> {
  const { names, format, each, otherCopy, language, fen } = command;
  const print = await printerOf(format, columns);
  const inputs = await findInputs(names);
  if (!each) return readOneGame(readers.all[0], inputs, await findInputs(otherCopy), command, print);
  const tasks = inputs.map((input) =>
    eachPage(input, async (reader, picture, place) => [
      await resultOf(reader, await reader.readScoresheet(picture, { language, fen }), place, command),
    ]),
  );
  await runBatch(tasks, readers, print);
}
