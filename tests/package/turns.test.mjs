// Whose move it is in a diagram.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { captionedPdf, highlighted, marked, printed } from '../fixtures/marked-diagrams.mjs';
import { wood } from '../fixtures/samples.mjs';
import { chesslensWith, linesOf } from './command.mjs';

const reader = await createReader();
after(() => reader.dispose());

const turnOf = ({ fen, turnFrom }) => `${fen.split(' ')[1]} ${turnFrom}`;
const turnIn = async (picture, options) => turnOf(await reader.readBoard(await picture, options));

const captions = [
  ['No. 1', 'Black to move'],
  ['No. 2', 'Weiß am Zug'],
  ['3. =cmd|"x";=1', 'Trait aux Noirs'],
  ['', 'This forces Black to move his king.'],
];
const pdf = captionedPdf(captions);

test('after a highlighted move it is the other side’s, unless the caller says otherwise', async () => {
  assert.equal(await turnIn(highlighted('c3', 'a4')), 'b highlight');
  assert.equal(await turnIn(highlighted('b5', 'b4')), 'w highlight');
  assert.equal(await turnIn(highlighted('c3', 'a4'), { turn: 'w' }), 'w given');
  assert.equal(await turnIn(highlighted('h5', 'f3')), 'w assumed', 'no knight moves so');
  assert.equal(await turnIn(highlighted()), 'w assumed', 'a queen under an arrow is not highlighted');
});

test('a triangle, a square, a disc or a letter beside a diagram says whose move it is', async () => {
  const strokes = (path) => `<path d="${path}" fill="none" stroke-width="3"/>`;
  const marks = [
    ['b mark', '<path d="M442 108h22l-11 20z"/>'],
    ['w mark', '<path d="M442 424h22l-11 -20z" fill="none"/>'],
    ['b mark', '<rect x="405" y="70" width="18" height="18"/>'],
    ['w mark', '<circle cx="452" cy="412" r="10" fill="none"/>'],
    ['b mark', strokes('M72 110v22h8a6 6 0 0 0 0 -12h-8h7a5 5 0 0 0 0 -10z')],
    ['w mark', strokes('M60 110l7 22l7 -22l7 22l7 -22')],
    ['w assumed', strokes('M78 110a5 5 0 0 0 0 10a6 6 0 0 1 0 12a6 6 0 0 1 0 -12a5 5 0 0 0 0 -10')],
    ['w assumed', '<circle cx="452" cy="118" r="10"/><circle cx="452" cy="412" r="10" fill="none"/>'],
    ['w assumed', ''],
  ];
  for (const [turn, shapes] of marks) assert.equal(await turnIn(marked(shapes)), turn, shapes);
});

test('a mark between two diagrams is the nearer one’s, also when each is read alone', async () => {
  const triangle = '<path d="M458 108h22l-11 20z"/>';
  const pair = await sharp(await marked(triangle))
    .extend({ right: 330, background: 'white' })
    .composite([{ input: printed.bytes, left: 486, top: 100 }])
    .png()
    .toBuffer();
  const boards = await reader.readBoards(pair);
  assert.deepEqual(boards.map(turnOf), ['w assumed', 'b mark']);
  for (const board of boards) assert.equal(await turnIn(pair, { corners: board.corners }), turnOf(board));
});

test('each diagram of a PDF has its own caption, also when it is read alone from the decoded page', async () => {
  const said = (board) => [turnOf(board), board.label];
  const expected = [
    ['b caption', 'No. 1'],
    ['w caption', 'No. 2'],
    ['b caption', captions[2][0]],
    ['w assumed', null],
  ];
  const boards = await reader.readBoards(pdf);
  assert.deepEqual(boards.map(said), expected);
  const [{ blob, text }] = await reader.decodePictures(pdf);
  for (const index of [0, 3]) {
    const { corners } = boards[index];
    assert.deepEqual(said(await reader.readBoard(blob, { text, corners })), expected[index]);
  }
});

test('a photo has no label and an assumed turn, and words that are not words are refused', async () => {
  const { turnFrom, label } = await reader.readBoard(wood.path);
  assert.deepEqual([turnFrom, label], ['assumed', null]);
  for (const text of ['Black to move', [null], [{ text: 'a', box: [1, 2, 3] }], [{ text: 1, box: [1, 2, 3, 4] }]])
    await assert.rejects(reader.readBoard(printed.bytes, { text }), { code: 'invalid-argument' });
});

test('the command says where it assumed the side, and keeps a label as text', () => {
  const { stdout, stderr } = chesslensWith({ input: pdf }, 'board', '--all', '--format', 'pgn', '-');
  const assumed = linesOf(stderr).filter((line) => line.endsWith('White to move is assumed'));
  assert.deepEqual(
    assumed.map((line) => line.split(':')[0]),
    ['standard input, board 4'],
  );
  assert.equal(stdout.match(/is assumed/g).length, 1);
  assert.ok(stdout.includes('[Label "3. =cmd|\\"x\\";=1"]'), stdout);
  const csv = chesslensWith({ input: captionedPdf([['=1;=2', 'Black to play']]) }, 'board', '--format', 'csv', '-');
  assert.ok(csv.stdout.includes(`,caption,"'=1; =2",`), csv.stdout);
});
