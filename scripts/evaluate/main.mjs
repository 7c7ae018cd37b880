// npm run evaluate [-- PART...] [--set SET]... [--folder FOLDER] [--every-phase] [--seed SEED] [--at FRAME]
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  boardLabels,
  cameraLabels,
  diagramLabels,
  gameLabels,
  realGameLabels,
  sheetLabels,
  wideLabels,
} from '../data.mjs';
import { root } from '../process.mjs';
import { evaluateForms, evaluateMisleading, evaluateNight } from './boards/altered.mjs';
import { evaluateBook } from './boards/book.mjs';
import { evaluateDiagrams } from './boards/diagrams.mjs';
import { evaluateBoards } from './boards/main.mjs';
import { evaluateOwnSets } from './boards/own-sets.mjs';
import { evaluateTurns } from './boards/turns.mjs';
import { evaluateKingless, evaluateUnseen, evaluateUnseenArtwork } from './boards/unseen.mjs';
import { evaluateSweeps, evaluateViews } from './boards/views.mjs';
import { evaluateGames } from './camera/games.mjs';
import { evaluateGaps } from './camera/gaps.mjs';
import { plainGameLabels } from './camera/renders.mjs';
import { evaluateSquares } from './camera/squares.mjs';
import { evaluateStarts } from './camera/starts.mjs';
import { evaluateOccupancy } from './occupancy/main.mjs';
import { compareWithWriteUp } from './occupancy/write-up.mjs';
import { evaluateCopies, evaluatePile } from './sheets/copies.mjs';
import { evaluateHard } from './sheets/hard.mjs';
import { evaluateHcs } from './sheets/hcs.mjs';
import { evaluateLearning, renderedLabels } from './sheets/learning.mjs';
import { evaluateParts, evaluateSheets } from './sheets/main.mjs';
import { evaluateMissing } from './sheets/missing.mjs';
import { evaluateResults } from './sheets/results.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    set: { type: 'string', multiple: true },
    folder: { type: 'string' },
    'every-phase': { type: 'boolean' },
    seed: { type: 'string', default: '1' },
    at: { type: 'string' },
  },
});
if (!/^\d+$/.test(values.at ?? '0')) throw new Error(`--at takes the number of a frame, not "${values.at}".`);
const at = values.at === undefined ? undefined : Number(values.at);

/** @template {{ set: string }} Row @param {Row[]} labels */
function chosen(labels) {
  const rows = labels.filter(({ set }) => values.set?.includes(set) ?? true);
  if (rows.length === 0) throw new Error(`There is no set called ${values.set?.join(' or ')}.`);
  return rows;
}

const photos = () => chosen([...boardLabels(values.folder), ...(values.folder ? [] : wideLabels())]);

const games = () => (values.folder ? gameLabels(values.folder) : realGameLabels());

/** Whole games, with their cells labelled. */
const epfl = () => sheetLabels().filter(({ set }) => set === 'epfl');

/** Rendering takes minutes, so it is left out if only other games are asked for. */
const renders = () => (values.folder || values.set?.every((set) => !set.startsWith('plain')) ? [] : plainGameLabels());

/** @type {Record<string, (report: string) => Promise<unknown>>} */
const parts = {
  boards: (report) => evaluateBoards(photos(), report),
  unseen: evaluateUnseen,
  views: () => evaluateViews(wideLabels()),
  sweeps: evaluateSweeps,
  diagrams: (report) => evaluateDiagrams(chosen(diagramLabels(values.folder)), report),
  artwork: evaluateUnseenArtwork,
  kingless: evaluateKingless,
  turns: evaluateTurns,
  book: evaluateBook,
  night: () => evaluateNight(chosen(diagramLabels(values.folder))),
  misleading: () => evaluateMisleading(photos(), values.seed),
  forms: () => evaluateForms(chosen(sheetLabels(values.folder))),
  sets: () => evaluateOwnSets(chosen(boardLabels(values.folder))),
  occupancy: (report) => evaluateOccupancy(chosen(boardLabels(values.folder)), report),
  'write-up': (report) => compareWithWriteUp(chosen(boardLabels(values.folder)), report),
  camera: (report) => evaluateSquares(chosen([...cameraLabels(), ...gameLabels()]), report),
  games: (report) => evaluateGames(chosen([...games(), ...renders()]), report, values['every-phase']),
  gaps: () => evaluateGaps(chosen(games()), values.seed, at),
  starts: () => evaluateStarts(chosen(games()), at),
  sheets: (report) => evaluateSheets(chosen(sheetLabels(values.folder)), report),
  rendered: (report) => evaluateSheets(renderedLabels(), report),
  papers: (report) =>
    evaluateSheets(
      ['cyrillic', 'notebooks', 'letter_boxes', 'clock_times'].flatMap((set) => renderedLabels(set)),
      report,
    ),
  'hard-sheets': evaluateHard,
  missing: () => evaluateMissing(epfl(), values.seed),
  copies: () => evaluateCopies(epfl()),
  pile: evaluatePile,
  results: evaluateResults,
  hcs: evaluateHcs,
  learning: evaluateLearning,
  decoding: () => evaluateParts(chosen(sheetLabels(values.folder))),
};

const unknown = positionals.find((name) => !(name in parts));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(parts).join(', ')}.`);
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
  const report = join(root, 'build/report', name);
  rmSync(report, { recursive: true, force: true });
  console.log(`== ${name} ==\n`);
  await parts[name](report);
}
