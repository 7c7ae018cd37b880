#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { messageOf } from '../errors.js';
import { readBoards } from './board-command.js';
import { readEachSheet, readGame, readOccupancies, recordFrames } from './commands.js';
import { pageRangesIn } from './page-ranges.js';

declare const VERSION: string;

const usage = `Usage: chesslens board [options] PHOTO...
       chesslens sheet [options] PAGE...
       chesslens game [options] FRAME...

board prints the position in each photo, screenshot or diagram as FEN, one a line. A PHOTO may be a PDF.
sheet prints the game on the pages of one scoresheet as PGN. A PAGE may be a scanner's PDF.
game prints the game in a fixed camera's frames, taken in the order given, as PGN.
Doubts and errors go to standard error, and so does a progress bar if that is a terminal.

Options:
  --json             print each whole reading as JSON, one a line
  -h, --help         show this text
  -v, --version      show the version

Options of board:
  --turn SIDE        the side to move: w or b
  --all              print every board in reading order, from every page of a PDF
  --page PAGES       read only these pages of a PDF, counted from 1: 12, or 3,10-20,300-
  --occupancy        use no model, and print 64 of . w b for the squares from a8 to h1
  --logo FILE        with --occupancy, a crop of a mark that is printed beside a1

Options of sheet:
  --language CODE    the language of the piece letters, such as de; detected if left out
  --other-copy PAGE  a page of the opponent's sheet; repeat it for more
  --fen FEN          the position before the first move
  --each             read each page, also of a PDF, as a game of its own

Options of game:
  --fen FEN          the position in the first frame, if it is not the initial one
  --profile FILE     a camera profile as JSON; left out, the first frame calibrates

Exit status: 0 if every picture was read, 1 if some were not, 2 for a mistake in the command.`;

const sides = new Map<string, 'w' | 'b'>([
  ['w', 'w'],
  ['white', 'w'],
  ['b', 'b'],
  ['black', 'b'],
]);

const optionsOf = {
  board: ['json', 'turn', 'all', 'page', 'occupancy', 'logo'],
  sheet: ['json', 'language', 'other-copy', 'fen', 'each'],
  game: ['json', 'fen', 'profile'],
};

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      json: { type: 'boolean', default: false },
      turn: { type: 'string' },
      all: { type: 'boolean' },
      page: { type: 'string', multiple: true },
      occupancy: { type: 'boolean' },
      logo: { type: 'string' },
      profile: { type: 'string' },
      language: { type: 'string' },
      'other-copy': { type: 'string', multiple: true },
      fen: { type: 'string' },
      each: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  if (values.help) return console.log(usage);
  if (values.version) return console.log(VERSION);
  const [command, ...files] = positionals;
  if (command !== 'board' && command !== 'sheet' && command !== 'game') {
    throw new Error(command ? `There is no command "${command}".` : 'Give a command.');
  }
  const foreign = Object.keys(values).find((name) => !optionsOf[command].includes(name));
  if (foreign) throw new Error(`--${foreign} is not an option of ${command}.`);
  if (files.length === 0) throw new Error('Give at least one photo.');
  if (command === 'game') return recordFrames(files, values.json, { fen: values.fen, profile: values.profile });
  if (command === 'sheet') {
    const { language, fen, each, json, 'other-copy': otherCopy } = values;
    if (each && otherCopy) throw new Error('--other-copy goes with one game, so not with --each.');
    if (each) return readEachSheet(files, json, { language, fen });
    return readGame(files, otherCopy ?? [], json, { language, fen });
  }
  if (values.occupancy) {
    if (values.turn !== undefined) throw new Error('--occupancy prints no FEN, so it takes no --turn.');
    if (values.all || values.page) throw new Error('--occupancy takes neither --all nor --page.');
    return readOccupancies(files, values.json, values.logo);
  }
  if (values.logo !== undefined) throw new Error('--logo goes with --occupancy.');
  const turn = sides.get(values.turn?.trim().toLowerCase() ?? '');
  if (values.turn !== undefined && !turn) throw new Error('--turn must be w or b.');
  const ranges = values.page && pageRangesIn(values.page.join());
  await readBoards(files, { json: values.json, all: values.all ?? false, turn, ranges });
}

await main().catch((error) => {
  console.error(`chesslens: ${messageOf(error)}\n\n${usage}`);
  process.exitCode = 2;
});
