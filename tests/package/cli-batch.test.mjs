// Folders, pipes, CSV, JSON and --jobs. Most tests use --occupancy or files that fail, which load no model.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import { root } from '../../scripts/process.mjs';
import { blankPage, pdfWith, screenshot } from '../fixtures/diagram-samples.mjs';
import { animationOf, scanOf } from '../fixtures/documents.mjs';
import { frames, moves } from '../fixtures/frames.mjs';
import { placementOf, sheet, wood } from '../fixtures/samples.mjs';
import {
  chesslens,
  chesslensWith,
  cli,
  folderWith,
  linesOf,
  movesIn,
  recordsIn,
  rowsIn,
  scratchFolder,
} from './command.mjs';

const frameBytes = frames.map(({ path }) => readFileSync(path));
const broken = (...names) => Object.fromEntries(names.map((name) => [name, 'no picture']));
const asCsv = ['board', '--occupancy', '--format', 'csv'];

test('a folder gives its pictures in natural order, and names what it passes over', (context) => {
  const pictures = ['2.JPG', '10.jpg', 'IMG_7.heic', 'img_8', 'raw.cr2', 'scan.png', 'scan (2).png', 'scan (10).png'];
  const silent = ['.DS_Store', '._2.JPG', 'Thumbs.db', 'desktop.ini', '@eaDir/2.JPG'];
  const named = ['.11.jpg.icloud', 'IMG_7.MOV', 'notes.TXT'];
  const cwd = folderWith(
    context,
    broken(...[...pictures, ...silent, ...named, 'old/1.jpg'].map((name) => `in/${name}`)),
  );
  const { status, stdout, stderr } = chesslensWith({ cwd }, 'board', '--format', 'JSON', 'in');
  assert.deepEqual([status, recordsIn(stdout).map(({ file }) => file)], [1, pictures.map((name) => join('in', name))]);
  const remarks = linesOf(stderr).filter((line) => line.startsWith('in: passed over'));
  assert.deepEqual(
    remarks.map((line) => line.split(': ').at(-1)),
    ['old', named.join(', ')],
  );
});

test('a folder with no picture is an error with a record, in every command', (context) => {
  const cwd = folderWith(context, broken('bare/.hidden.jpg'));
  for (const command of [['board'], ['sheet'], ['sheet', '--each'], ['game']]) {
    const { status, stdout, stderr } = chesslensWith({ cwd }, ...command, '--format', 'json', 'bare');
    const records = recordsIn(stdout).map(({ file, error }) => [file, error.code]);
    assert.deepEqual([status, records], [1, [['bare', 'invalid-argument']]]);
    assert.match(stderr, /^bare: invalid-argument: This folder holds no picture/);
  }
});

test('sheet refuses a folder of many sheets before it reads one, and names --each', (context) => {
  const folder = folderWith(context, broken(...Array.from({ length: 13 }, (_, index) => `${index}.jpg`)));
  const { status, stderr } = chesslens('sheet', folder);
  assert.deepEqual([status, linesOf(stderr).length], [1, 1]);
  assert.match(stderr, /too-large: .*--each/);
});

test('game takes a folder in natural order, and its CSV has the game and the frame that failed', (context) => {
  const cwd = folderWith(context, {
    ...Object.fromEntries(frameBytes.slice(0, 4).map((bytes, index) => [`${index + 8}.jpg`, bytes])),
    ...broken('9b.jpg'),
  });
  const { status, stdout } = chesslensWith({ cwd }, 'game', '--format', 'csv', '.');
  const [failed, game, ...rest] = rowsIn(stdout);
  assert.deepEqual([status, failed.file, failed.error, rest], [1, '9b.jpg', 'unsupported-image', []]);
  assert.deepEqual(
    [game.file, game.plies, movesIn(game.pgn), game.error],
    ['8.jpg\n9.jpg\n10.jpg\n11.jpg', '3', moves.slice(0, 3), ''],
  );
});

test("game takes a GIF's frames and a TIFF's pages", async (context) => {
  const cwd = folderWith(context, {
    'start.tif': await scanOf(frameBytes.slice(0, 2)),
    'rest.gif': await animationOf(frameBytes.slice(2, 4), 'gif'),
  });
  const { status, stdout } = chesslensWith({ cwd }, 'game', '--format', 'json', 'start.tif', 'rest.gif');
  const game = JSON.parse(stdout);
  assert.deepEqual([status, game.moves, game.files], [0, moves.slice(0, 3), ['start.tif', 'rest.gif']]);
});

test('board --all gives a board for each frame of a GIF, and without --all asks which', async (context) => {
  const pictures = [screenshot, wood].map(({ bytes }) =>
    sharp(bytes).resize(800, 800, { fit: 'contain' }).png().toBuffer(),
  );
  const cwd = folderWith(context, { 'game.gif': await animationOf(await Promise.all(pictures), 'gif') });
  const records = recordsIn(chesslensWith({ cwd }, 'board', '--all', '--json', 'game.gif').stdout);
  assert.deepEqual(
    records.map(({ page, fen }) => [page, placementOf(fen)]),
    [
      [1, screenshot.fens[0]],
      [2, wood.fen],
    ],
  );
  assert.match(chesslensWith({ cwd }, 'board', 'game.gif').stderr, /This file has 2 pages.*--all/);
});

test('- reads a picture from standard input, in its place among the files', () => {
  const args = ['board', '--occupancy', '--format', 'json'];
  const [file, piped] = recordsIn(chesslensWith({ input: frameBytes[0] }, ...args, frames[0].path, '-').stdout);
  assert.match(file.squares, /^b{16}.{32}w{16}$/);
  assert.deepEqual(piped, { ...file, file: '-' });
  assert.match(chesslensWith({ input: '' }, 'board', '-').stderr, /^standard input: invalid-argument: .*empty/);
});

test('a pipe that never ends is refused at the limit of a file', () => {
  const { status, stderr } = spawnSync('sh', ['-c', 'yes | "$@"', 'sh', process.execPath, cli, 'board', '-']);
  assert.equal(status, 1);
  assert.match(String(stderr), /standard input: too-large/);
});

test('CSV has a row for each board, failure and file with no board, in order also with --jobs', async (context) => {
  const cwd = folderWith(context, {
    '1.jpg': await sharp(wood.bytes).linear(0.08, 120).jpeg().toBuffer(),
    ...broken('2.jpg'),
    '3.pdf': pdfWith(2, { 2: screenshot.bytes }),
    '4.pdf': pdfWith(2, {}),
    '5.jpg': blankPage,
  });
  const { status, stdout } = chesslensWith({ cwd }, 'board', '--all', '--format=csv', '--jobs', '2', '.', 'gone.jpg');
  const rows = rowsIn(stdout);
  assert.deepEqual(
    rows.map(({ file, page, board, reliable, error }) => [file, page, board, reliable, error]),
    [
      ['1.jpg', '', '1', 'false', ''],
      ['2.jpg', '', '', '', 'unsupported-image'],
      ['3.pdf', '2', '1', 'true', ''],
      ['4.pdf', '', '', '', 'no-board'],
      ['5.jpg', '', '', '', 'no-board'],
      ['gone.jpg', '', '', '', 'invalid-argument'],
    ],
  );
  assert.match(rows[0].doubtful, /^[a-h][1-8]\b/);
  assert.deepEqual([status, placementOf(rows[2].fen)], [1, screenshot.fens[0]]);
  assert.match(rows[3].message, /No chessboard was found/);
});

test('--jobs keeps the order of results, doubts and errors, also when many quick files wait behind a slow one', () => {
  const files = [frames[0].path, ...Array.from({ length: 100 }, (_, index) => `gone-${index}.jpg`), frames[1].path];
  const [one, three] = ['1', '3'].map((jobs) => {
    // The logo is not there, which gives every reading a doubt.
    const args = ['board', '--occupancy', '--logo', sheet.path, '--jobs', jobs, ...files];
    return spawnSync('sh', ['-c', '"$@" 2>&1', 'sh', process.execPath, cli, ...args], { encoding: 'utf8' }).stdout;
  });
  assert.equal(three, one);
  assert.deepEqual(
    linesOf(three).map((line) => (/^[.wb]{64}$/.test(line) ? 'squares' : line.split(': ')[0])),
    files.flatMap((file) => (file.startsWith('gone') ? [file] : ['squares', file])),
  );
});

test("a file's name stays text in a spreadsheet", () => {
  const formulas = ['=1+1.jpg', '+1.jpg', '-1.jpg', '@SUM(1).jpg', '\t=1.jpg', '\r=1.jpg'];
  const awkward = ['a;=1+1;.jpg', 'a\t=1.jpg', 'a,"b".jpg', 'a\n=1.jpg'];
  const { stdout } = chesslens(...asCsv, '--', ...formulas, ...awkward);
  assert.deepEqual(
    rowsIn(stdout).map(({ file }) => file),
    [...formulas.map((name) => `'${name}`), ...awkward],
  );
  // Excel splits at semicolons where the comma is the decimal sign.
  const cells = rowsIn(stdout, ';').flatMap((row) => Object.values(row).flat());
  assert.deepEqual(
    cells.filter((cell) => /^[=+\-@]/.test(cell)),
    [],
  );
});

test('CSV in a new file starts with a byte-order mark if a sign is not ASCII, however late that comes', (context) => {
  const file = join(scratchFolder(context), 'output.csv');
  const written = (mode, before, ...names) => {
    writeFileSync(file, before);
    const descriptor = openSync(file, mode);
    chesslensWith({ stdio: ['ignore', descriptor, 'ignore'] }, ...asCsv, ...names);
    closeSync(descriptor);
    return readFileSync(file, 'utf8');
  };
  const names = ['first.jpg', 'Müller.jpg', 'Şahin.jpg'];
  const piped = chesslens(...asCsv, ...names).stdout;
  assert.match(piped, /^file,.*Müller.*Şahin/s);
  assert.equal(written('w', '', ...names), `\uFEFF${piped}`);
  assert.equal(written('a', '', ...names), `\uFEFF${piped}`);
  assert.equal(written('a', 'earlier\n', ...names), `earlier\n${piped}`);
  assert.match(written('w', '', names[0]), /^file,.*first\.jpg/s);
});

test('errors that share the file with CSV are not written over', (context) => {
  const cwd = scratchFolder(context);
  spawnSync('sh', ['-c', '"$@" > both 2>&1', 'sh', process.execPath, cli, ...asCsv, 'first.jpg', 'Müller.jpg'], {
    cwd,
  });
  assert.deepEqual(
    linesOf(readFileSync(join(cwd, 'both'), 'utf8')).map((line) => /^.*?[,:]/.exec(line)[0]),
    ['file,', 'first.jpg,', 'first.jpg:', 'Müller.jpg,', 'Müller.jpg:'],
  );
});

test('--json prints readings alone, so that every line has one', () => {
  const { status, stdout, stderr } = chesslens('board', '--json', 'gone.jpg');
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /^gone\.jpg: invalid-argument/);
});

test("sheet --each reads a PDF from standard input, and its CSV has each page's game or failure", () => {
  const input = pdfWith(2, { 2: sheet.bytes });
  const [blank, game] = rowsIn(chesslensWith({ input }, 'sheet', '--each', '--format', 'csv', '-').stdout);
  assert.deepEqual([blank.page, blank.error], ['1', 'no-scoresheet']);
  assert.deepEqual([game.page, game.language, game.plies, movesIn(game.pgn)], ['2', 'en', '80', sheet.moves]);
});

test('a format or a number of jobs that does not fit is refused by name', () => {
  for (const [args, message] of [
    [['board', '--format', 'xml'], /no format "xml".*fen, epd, pgn, csv or json/],
    [['sheet', '--format', 'epd'], /sheet has no format "epd"/],
    [['board', '--occupancy', '--format', 'fen'], /--occupancy has no format "fen"/],
    [['board', '--json', '--format', 'csv'], /either --json or --format csv/],
    [['board', '-', '-'], /only once/],
    ...['0', '1.5', '33'].map((jobs) => [['board', '--jobs', jobs], /--jobs takes a whole number from 1 to 32/]),
  ]) {
    const { status, stdout, stderr } = chesslens(...args, wood.path);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  }
});

test("the manual's Python recipe runs", (context) => {
  const [, recipe] = /```python\n(.*?)```/s.exec(readFileSync(join(root, 'docs/command.md'), 'utf8'));
  const cwd = folderWith(context, { 'photos/1.jpg': screenshot.bytes, ...broken('photos/2.jpg') });
  mkdirSync(join(cwd, 'bin'));
  writeFileSync(join(cwd, 'bin/chesslens'), `#!/bin/sh\nexec '${process.execPath}' '${cli}' "$@"\n`, { mode: 0o755 });
  const env = { ...process.env, PATH: join(cwd, 'bin') + delimiter + process.env.PATH };
  const { status, stdout } = spawnSync('python3', ['-c', recipe], { cwd, env, encoding: 'utf8' });
  const [good, bad] = linesOf(stdout).map((line) => line.split(' '));
  assert.deepEqual([status, good.slice(0, 2)], [0, ['photos/1.jpg', screenshot.fens[0]]]);
  assert.deepEqual(bad.slice(0, 3), ['photos/2.jpg', 'failed:', 'unsupported-image']);
});
