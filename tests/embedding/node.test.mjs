import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/process.mjs';
import { tarball } from '../../scripts/tarball.mjs';
import { placementOf, sheet, wood } from '../fixtures/samples.mjs';
import { installExample, runIn } from './example.mjs';
import { assertGame } from './results.mjs';

const folder = installExample('node');
const tool = (cwd, name, ...args) => runIn(cwd, join(root, 'node_modules/.bin', name), ...args);

test('the example reads a board and a scoresheet', () => {
  const [fen, ...pgn] = runIn(folder, 'npm', 'start', '--silent', wood.path, sheet.path).split('\n');
  assert.equal(placementOf(fen), wood.fen);
  assertGame(pgn.join('\n'));
});

test('require() works, also where it cannot load an ES module', () => {
  const program = `const { createReader, ChesslensError } = require('chesslens');
    createReader().then(async (reader) => {
      const error = await reader.readBoard('missing.jpg').catch((error) => error);
      console.log(error instanceof ChesslensError, (await reader.readBoard(process.argv[1])).fen);
    });`;
  const old = process.features.require_module ? ['--no-experimental-require-module'] : [];
  for (const flags of [[], old]) {
    const output = runIn(folder, process.execPath, ...flags, '-e', program, wood.path);
    assert.deepEqual(output.split(' ', 2), ['true', wood.fen]);
  }
});

test("a server may import the browser's entry, and is told when it tries to read", () => {
  const program = `import { createReader } from 'chesslens';
    const reader = await createReader();
    await reader.preload().catch(({ code, message }) => console.log(code, message));
    await reader.dispose();`;
  const output = runIn(folder, process.execPath, '--conditions=browser', '--input-type=module', '-e', program);
  assert.match(output, /^asset-load There are no Web Workers here/);
});

test('the types check in an ES module, in CommonJS and for a bundler', () => {
  const program = (picture) => `import { type BoardReading, ChesslensError, createReader } from 'chesslens';
    export const read = async (): Promise<BoardReading> => (await createReader()).readBoard(${picture});
    export const asOurs = (error: unknown): ChesslensError | null => (error instanceof ChesslensError ? error : null);
    // @ts-expect-error A number is no picture.
    createReader().then((reader) => reader.readBoard(1));`;
  for (const [file, module, picture, ...flags] of [
    ['server.mts', 'node16', "'photo.jpg'"],
    ['server.cts', 'node16', "'photo.jpg'"],
    ['route.ts', 'preserve', "'photo.jpg'", '--customConditions', 'node'],
    ['page.ts', 'preserve', 'new Image()'],
  ]) {
    writeFileSync(join(folder, file), program(picture));
    assert.equal(tool(folder, 'tsc', '--noEmit', '--strict', '--module', module, ...flags, file), '');
  }
});

test('publint and attw find nothing in the tarball', () => {
  assert.match(tool(folder, 'publint', '--strict', tarball()), /All good/);
  assert.match(tool(folder, 'attw', tarball()), /No problems found/);
});
