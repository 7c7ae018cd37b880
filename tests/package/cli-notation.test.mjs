// The command's PGN and EPD.
import assert from 'node:assert/strict';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import { pdfWith, screenshot } from '../fixtures/diagram-samples.mjs';
import { frames, moves } from '../fixtures/frames.mjs';
import { placementOf, sheet, wood } from '../fixtures/samples.mjs';
import { chesslens, chesslensWith, folderWith, gameIn, linesOf, scratchFolder } from './command.mjs';

const faint = await sharp(wood.bytes).linear(0.08, 120).jpeg().toBuffer();
const positions = { 'book.pdf': pdfWith(1, { 1: screenshot.bytes }), 'faint.jpg': faint };
const everyBoard = ['board', '--all', '--page', '1', '--turn', 'w'];

test('a position in PGN has its tags, its place and its doubts', (context) => {
  const cwd = folderWith(context, positions);
  const { stdout } = chesslensWith({ cwd }, ...everyBoard, '--format', 'PGN', '--event', 'Club night', '.');
  const [sure, doubtful, ...rest] = stdout.split(/\n(?=\[Event )/);
  const { Event, Source, SetUp, FEN } = gameIn(sure).getHeaders();
  assert.deepEqual(
    [Event, Source, SetUp, placementOf(FEN), rest],
    ['Club night', 'book.pdf, page 1, board 1', '1', screenshot.fens[0], []],
  );
  assert.doesNotMatch(sure, /doubtful/);
  assert.match(doubtful, /\[Source "faint\.jpg, page 1, board 1"\].*\{doubtful: check [a-h][1-8]/s);
});

test('a position in EPD has its place and its doubts', (context) => {
  const cwd = folderWith(context, positions);
  const [sure, doubtful] = linesOf(chesslensWith({ cwd }, ...everyBoard, '--format', 'epd', '.').stdout);
  assert.equal(placementOf(sure), screenshot.fens[0]);
  assert.match(sure, /^\S+ [wb] \S+ - id "book\.pdf, page 1, board 1";$/);
  assert.match(doubtful, / id "faint\.jpg, page 1, board 1";/);
  assert.match(doubtful, / c0 "doubtful: check [a-h][1-8][^"]*";/);
});

test('sheet takes tags, and a new file with Müller in it starts with one byte-order mark', (context) => {
  const file = join(scratchFolder(context), 'game.pgn');
  const descriptor = openSync(file, 'w');
  const tags = ['--white', 'Müller, Jan', '--date', '2024-03-09', '--tag', 'black=Lee', '--tag', 'Annotator=a=b'];
  const { status } = chesslensWith({ stdio: ['ignore', descriptor, 'ignore'] }, 'sheet', ...tags, sheet.path);
  closeSync(descriptor);
  const [before, pgn, ...rest] = readFileSync(file, 'utf8').split('\uFEFF');
  assert.deepEqual([status, before, rest], [0, '', []]);
  const game = gameIn(pgn);
  const { White, Black, Date: date, Annotator } = game.getHeaders();
  assert.deepEqual(
    [White, Black, date, Annotator, game.history()],
    ['Müller, Jan', 'Lee', '2024.03.09', 'a=b', sheet.moves],
  );
});

test('game takes tags, also into the PGN of its JSON', () => {
  const paths = frames.slice(0, 3).map(({ path }) => path);
  const { pgn } = JSON.parse(chesslens('game', '--format', 'json', '--result', '1-0', '--round', '3', ...paths).stdout);
  const game = gameIn(pgn);
  assert.deepEqual(
    [game.getHeaders().Result, game.getHeaders().Round, game.history()],
    ['1-0', '3', moves.slice(0, 2)],
  );
});

test('a bad tag is a mistake in the command, and no file is looked at', () => {
  for (const [args, message] of [
    [['sheet', '--tag', 'White'], /Name=Value/],
    [['sheet', '--tag', 'White player=Lee'], /White player/],
    [['sheet', '--white', 'Lee', '--tag', 'white=Kim'], /White is given twice/],
    [['sheet', '--format', 'csv', '--result', '2-0'], /result/i],
    [['game', '--date', '03/04/2024'], /date/i],
    [['board', '--white', 'Lee'], /--format pgn/],
  ]) {
    const { status, stdout, stderr } = chesslens(...args, 'gone.jpg');
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(linesOf(stderr)[0], message);
    assert.doesNotMatch(stderr, /gone\.jpg/);
  }
});
