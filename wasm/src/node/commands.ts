// What the commands read and print. `board-command.ts` has the one that prints FENs.
import { readFile } from 'node:fs/promises';
import { invalid, messageOf } from '../errors.js';
import { gameDoubts, occupancyDoubts, sheetDoubts } from './doubts.js';
import { type CameraProfile, createReader, type Reader } from './index.js';
import { printJson, printResult, reportFailure, withProgress } from './output.js';

interface SheetOptions {
  language: string | undefined;
  fen: string | undefined;
}

async function eachPhoto(photos: string[], read: (reader: Reader, photo: string) => Promise<void>): Promise<void> {
  const reader = await createReader();
  await withProgress(photos, (photo) => read(reader, photo).catch((error) => reportFailure(photo, error)));
  await reader.dispose();
}

export function readOccupancies(photos: string[], json: boolean, logo: string | undefined): Promise<void> {
  return eachPhoto(photos, async (reader, file) => {
    const reading = await reader.readOccupancy(file, { logo });
    if (json) printJson({ ...reading, file });
    else printResult(file, reading.squares, occupancyDoubts(reading));
  });
}

/** A page that cannot be read is reported, and the game is read from the others. */
export async function readGame(
  pages: string[],
  otherCopy: string[],
  json: boolean,
  options: SheetOptions,
): Promise<void> {
  const reader = await createReader();
  const readable = async (files: string[]) => {
    const good: string[] = [];
    for (const file of files) {
      await reader.readScoresheet(file).then(
        () => good.push(file),
        (error) => reportFailure(file, error),
      );
    }
    return good;
  };
  const print = async (own: string[], other: string[]) => {
    const sheet = await reader.readScoresheet(own, { ...options, otherCopy: other });
    if (json) printJson({ ...sheet, files: [...own, ...other] });
    else printResult(own[0] as string, sheet.pgn, sheetDoubts(sheet));
  };
  await print(pages, otherCopy)
    .catch(async (error) => {
      if (pages.length + otherCopy.length === 1) throw error;
      const [own, other] = [await readable(pages), await readable(otherCopy)];
      if (own.length > 0) await print(own, other);
    })
    .catch((error) => reportFailure(pages.join(' '), error));
  await reader.dispose();
}

/** Every picture is a game, and so is every page of a PDF. */
export async function readEachSheet(files: string[], json: boolean, options: SheetOptions): Promise<void> {
  const reader = await createReader();
  const sheets: { file: string; page?: number; blob?: Blob }[] = files.map((file) => ({ file }));
  await withProgress(sheets, async ({ file, page, blob }, split) => {
    const name = page ? `${file}, page ${page}` : file;
    try {
      const pages = blob ? [] : await reader.decodePictures(file);
      if (pages.length > 1) return split(pages.map(({ blob }, index) => ({ file, page: index + 1, blob })));
      const sheet = await reader.readScoresheet(blob ?? file, options);
      if (json) printJson({ ...sheet, files: [file], page });
      else printResult(name, sheet.pgn, sheetDoubts(sheet));
    } catch (error) {
      reportFailure(name, error);
    }
  });
  await reader.dispose();
}

async function profileIn(file: string): Promise<CameraProfile> {
  try {
    return JSON.parse(await readFile(file, 'utf8')) ?? invalid('it holds null');
  } catch (error) {
    return invalid(`Could not read the profile ${file} as JSON (${messageOf(error)}).`);
  }
}

/** A frame that cannot be read is reported, and the game is recorded from the others. */
export async function recordFrames(
  frames: string[],
  json: boolean,
  options: { fen: string | undefined; profile: string | undefined },
): Promise<void> {
  const reader = await createReader();
  try {
    const profile = options.profile === undefined ? undefined : await profileIn(options.profile);
    const recorder = await reader.recordGame({ fen: options.fen, profile });
    const files: string[] = [];
    await withProgress(frames, (frame) =>
      recorder.push(frame).then(
        () => files.push(frame),
        (error) => reportFailure(frame, error),
      ),
    );
    if (files.length === 0) return;
    const game = await recorder.current();
    if (json) printJson({ ...game, files });
    else printResult('chesslens', game.pgn, gameDoubts(game));
  } catch (error) {
    reportFailure('chesslens', error);
  } finally {
    await reader.dispose();
  }
}
