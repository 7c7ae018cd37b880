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
 * @property {string} [fen_frame]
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
 * @property {string} [note]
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

/** @type {(folder?: string) => SheetLabel[]} */
export const sheetLabels = (folder = join(dataFolder, 'sheets/dev')) => labelsUnder(folder);
