// Runs the built command, and reads what it prints with other people's parsers.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Chess } from 'chess.js';
import { dist } from '../../scripts/package.mjs';

export const cli = join(dist, 'cli.js');

/** `options` are those of `spawnSync`, such as `cwd` and `input`. */
export const chesslensWith = (options, ...args) =>
  spawnSync(process.execPath, [cli, ...args], { encoding: 'utf8', maxBuffer: 2 ** 24, ...options });

export const chesslens = (...args) => chesslensWith({}, ...args);

export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), 'chesslens-'));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** `files` has the bytes by their path in the folder. */
export function folderWith(context, files) {
  const folder = scratchFolder(context);
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

export const saved = (context, name, bytes) => join(folderWith(context, { [name]: bytes }), name);

export const linesOf = (text) => text.trim().split('\n');

export const recordsIn = (text) => linesOf(text).map((line) => JSON.parse(line));

export function rowsIn(csv, delimiter = ',') {
  const program = `import csv, io, json, sys
text = io.StringIO(sys.stdin.buffer.read().decode(), newline='')
print(json.dumps(list(csv.DictReader(text, delimiter=sys.argv[1]))))`;
  return JSON.parse(execFileSync('python3', ['-c', program, delimiter], { input: csv }));
}

export function gameIn(pgn) {
  const game = new Chess();
  game.loadPgn(pgn);
  return game;
}

export const movesIn = (pgn) => gameIn(pgn).history();
