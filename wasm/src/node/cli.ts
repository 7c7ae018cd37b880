#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { messageOf } from '../errors.js';
import { type BoardReading, ChesslensError, createReader } from './index.js';

declare const VERSION: string;

const usage = `Usage: chesslens board [options] PHOTO...

Prints the position in each photo as FEN, one a line. Doubts and errors go to standard error.

Options:
  --json         print the whole reading as JSON, one a line
  --turn SIDE    the side to move: w or b
  -h, --help     show this text
  -v, --version  show the version

Exit status: 0 if every photo was read, 1 if some were not, 2 for a mistake in the command.`;

const sides = new Map<string, 'w' | 'b'>([
  ['w', 'w'],
  ['white', 'w'],
  ['b', 'b'],
  ['black', 'b'],
]);

function doubts({ doubtful, warnings }: BoardReading): string {
  return [doubtful.length > 0 ? `check ${doubtful.join(' ')}` : 'check the position', ...warnings].join('; ');
}

async function readBoards(photos: string[], json: boolean, turn: 'w' | 'b' | undefined): Promise<void> {
  const reader = await createReader();
  for (const photo of photos) {
    try {
      const board = await reader.readBoard(photo, { turn });
      console.log(json ? JSON.stringify({ ...board, file: photo }) : board.fen);
      if (!json && !board.reliable) console.error(`${photo}: ${doubts(board)}`);
    } catch (error) {
      console.error(`${photo}: ${error instanceof ChesslensError ? `${error.code}: ` : ''}${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
  await reader.dispose();
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      json: { type: 'boolean', default: false },
      turn: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  if (values.help) return console.log(usage);
  if (values.version) return console.log(VERSION);
  const [command, ...photos] = positionals;
  if (command !== 'board') throw new Error(command ? `There is no command "${command}".` : 'Give a command.');
  if (photos.length === 0) throw new Error('Give at least one photo.');
  const turn = sides.get(values.turn?.trim().toLowerCase() ?? '');
  if (values.turn !== undefined && !turn) throw new Error('--turn must be w or b.');
  await readBoards(photos, values.json, turn);
}

await main().catch((error) => {
  console.error(`chesslens: ${messageOf(error)}\n\n${usage}`);
  process.exitCode = 2;
});
