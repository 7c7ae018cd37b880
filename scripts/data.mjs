// The labelled pictures that measuring uses. They are not part of the repository.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './process.mjs';

export const dataFolder = process.env.CHESSLENS_DATA ?? join(root, '../shared/data');
export const boardsDev = join(dataFolder, 'boards/dev');
export const hasData = existsSync(boardsDev);

/** @typedef {import('chesslens').Point} Point */

/**
 * @typedef {object} Label
 * @property {string} set
 * @property {string} file
 * @property {string} path
 * @property {[number, number]} size
 * @property {string} [fen]
 * @property {string[]} [fens] of a page with several diagrams, in reading order
 * @property {string} [turn]
 * @property {(string | null)[]} [turns] of a page with several diagrams
 * @property {string | null} [turn_shown_by] null in a composed picture that does not show it
 * @property {string} [fen_frame]
 * @property {string} [group] of photos of one position
 * @property {string} [scene] one board and set
 * @property {number} [timeMs] in a sweep
 * @property {import('chesslens').Corners} [corners]
 * @property {Point[]} [corners_unordered]
 * @property {{ piece: string, box: import('chesslens').Box }[]} [boxes]
 * @property {string[]} [suspect_squares]
 */

/**
 * @typedef {object} SheetLabel
 * @property {string} set
 * @property {string} file
 * @property {string} path
 * @property {string} group
 * @property {string} language
 * @property {string[]} [moves]
 * @property {number[][]} [cells]
 * @property {number[]} [uncertain]
 * @property {string[]} [game_moves]
 * @property {number} [game_legal_plies]
 * @property {boolean} [blank]
 * @property {number} [first_ply]
 * @property {string} [result]
 * @property {string} [result_shown_by]
 * @property {string} [note]
 */

/**
 * @typedef {object} FrameLabel
 * @property {string} set
 * @property {string} file
 * @property {string} path
 * @property {string} fen
 * @property {import('chesslens').Corners} corners
 * @property {string} [group]
 * @property {string[]} [suspect_squares]
 * @property {string} [move] that led to this frame
 * @property {string[]} [moves] in place of `move`, if the frame shows several new plies; in a render, the game so far
 * @property {boolean} [illegal] then `move` is from square to square, as in `c8b7`
 * @property {number} [timeMs] in a video
 * @property {string[]} [game_moves] in the first frame of a video, whose frames have no `fen` or `move`
 * @property {number} [elevation] of a rendered game's camera, in degrees
 * @property {'white' | 'black'} [camouflaged] the side whose rendered pieces have the colour of its squares
 */

/** @param {string} folder holds pictures and a labels.jsonl */
export function setLabels(folder) {
  return readFileSync(join(folder, 'labels.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map((row) => ({ ...row, set: basename(folder), path: join(folder, row.file) }));
}

/** @param {string} folder holds a folder for each set */
function labelsUnder(folder) {
  if (!existsSync(folder))
    throw new Error(`There are no pictures in ${folder}. Set CHESSLENS_DATA to the data folder.`);
  const sets = readdirSync(folder).filter((set) => existsSync(join(folder, set, 'labels.jsonl')));
  return sets.sort().flatMap((set) => setLabels(join(folder, set)));
}

/** @type {(folder?: string) => Label[]} */
export const boardLabels = (folder = boardsDev) => labelsUnder(folder);

/** @param {string} placement */
const withFilesReversed = (placement) => placement.replace(/[^/]+/g, (rank) => [...rank].reverse().join(''));

/**
 * Photos of many sets, as users bring them. A mirrored one is labelled as it looks, and a reading is to give the true position.
 * @type {() => Label[]}
 */
export const wideLabels = () =>
  setLabels(join(dataFolder, 'boards/wide')).map((label) =>
    label.tags?.includes('mirrored') ? { ...label, fen: withFilesReversed(label.fen) } : label,
  );

/** Their sets are `screen` and `print`. @type {(folder?: string) => Label[]} */
export const diagramLabels = (folder = join(dataFolder, 'diagrams/dev')) =>
  setLabels(folder).map((label) => ({ ...label, set: label.kind }));

/** @type {(folder?: string) => SheetLabel[]} */
export const sheetLabels = (folder = join(dataFolder, 'sheets/dev')) => labelsUnder(folder);

/** The pictures of single positions from fixed cameras. @type {() => FrameLabel[]} */
export const cameraLabels = () => labelsUnder(join(dataFolder, 'camera'));

/** The frames of whole games; each game is a set. @type {(folder?: string) => FrameLabel[]} */
export const gameLabels = (folder = join(dataFolder, 'camera/games')) => labelsUnder(folder);

/** With the games of `camera/hard`, which have no `corners`. */
export const realGameLabels = () => [...gameLabels(), ...gameLabels(join(dataFolder, 'camera/hard'))];

/** @template {{ set: string }} Row @param {Row[]} labels @returns {Row[][]} */
export const bySet = (labels) =>
  [...new Set(labels.map(({ set }) => set))].map((name) => labels.filter(({ set }) => set === name));
