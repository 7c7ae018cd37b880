// `chesslens game`: the game in a fixed camera's frames.
import { readFile } from 'node:fs/promises';
import { invalid, messageOf } from '../errors.js';
import type { CameraProfile, Recording } from '../node/index.js';
import { type Readers, runBatch } from './batch.js';
import { doubtfulMoves, gameDoubts } from './doubts.js';
import { findInputs, type Input } from './inputs.js';
import type { GameCommand } from './options.js';
import { eachPage } from './pages.js';
import { failure, type Place, printerOf, type Result } from './results.js';
import { withTags } from './tags.js';

const columns = ['page', 'state', 'plies', 'doubtful', 'pgn'];
// No single frame is to blame for what is said about the game.
const name = 'chesslens';

async function profileIn(file: string): Promise<CameraProfile> {
  try {
    // Unlike `readFile`'s own decoding, this drops the byte-order mark that Windows' editors write.
    return JSON.parse(new TextDecoder().decode(await readFile(file))) ?? invalid('it holds null');
  } catch (error) {
    return invalid(`Could not read the profile ${file} as JSON (${messageOf(error)}).`);
  }
}

const placeOf = (files: string[]): Place => ({ file: files[0] as string, files });

function resultOf(reading: Recording, files: string[]): Result {
  const { pgn, state, plies, doubtful } = reading;
  const cells = { state, plies: plies.length, doubtful: doubtfulMoves(plies, doubtful).join(' '), pgn };
  return { place: placeOf(files), name, reading, text: pgn, cells, doubts: gameDoubts(reading) };
}

/** A frame that cannot be read is reported, and the game is recorded from the others. */
export async function recordFrames(command: GameCommand, { all: [reader] }: Readers): Promise<void> {
  const print = await printerOf(command.format, columns);
  const inputs = await findInputs(command.names);
  try {
    const profile = command.profile === undefined ? undefined : await profileIn(command.profile);
    const recorder = await reader.recordGame({ fen: command.fen, profile });
    const used = new Set<Input>();
    const tasks = inputs.map((input) =>
      eachPage(input, async (_, frame) => {
        await recorder.push(frame);
        used.add(input);
        return [];
      }),
    );
    // One reader takes the frames in their order.
    await runBatch(tasks, { all: [reader], countFor: () => 1 }, print);
    const files = [...used].map(({ file }) => file);
    if (files.length > 0) await print(resultOf(await withTags(reader, await recorder.current(), command.tags), files));
  } catch (error) {
    await print({ ...failure(placeOf(inputs.map(({ file }) => file)), error), name });
  }
}
