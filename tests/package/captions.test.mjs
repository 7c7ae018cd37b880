// Numbers and captions that are only pixels, as on a scan.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { pdfOf } from '../../scripts/bench/files/pdf.mjs';
import { captionedPdf } from '../fixtures/marked-diagrams.mjs';

const reader = await createReader();
after(() => reader.dispose());

const said = ({ fen, turnFrom, label }) => [`${fen.split(' ')[1]} ${turnFrom}`, label];

async function scanOf(...captions) {
  const [{ blob }] = await reader.decodePictures(captionedPdf(captions));
  return Buffer.from(await blob.arrayBuffer());
}

const scan = await scanOf(
  ['No. 17', 'Black to move'],
  ['Diagramm 208', 'Weiß am Zug'],
  ['359.', 'Trait aux Noirs'],
  ['', 'This forces Black to move his king.'],
);
const expected = [
  ['b caption', 'No. 17'],
  ['w caption', 'Diagramm 208'],
  ['b caption', '359.'],
  ['w assumed', null],
];

test('each diagram of a scan has its own number and caption, also when it is read alone', async () => {
  const boards = await reader.readBoards(scan);
  assert.deepEqual(boards.map(said), expected);
  for (const index of [0, 3])
    assert.deepEqual(said(await reader.readBoard(scan, { corners: boards[index].corners })), expected[index]);
});

test('they read the same on a page that is small and askew, on its side, or in night mode', async () => {
  const forms = {
    askew: sharp(scan).resize({ height: 1300 }).rotate(3, { background: 'white' }),
    sideways: sharp(scan).rotate(90),
    night: sharp(scan).negate(),
  };
  const sorted = (list) => list.map(String).sort();
  for (const [name, form] of Object.entries(forms)) {
    const boards = await reader.readBoards(await form.jpeg().toBuffer());
    assert.deepEqual(sorted(boards.map(said)), sorted(expected), name);
  }
});

test('a scanned book that numbers down its columns comes in that order', async () => {
  const page = await scanOf(...['9', '11', '10', '12'].map((number) => [number, '']));
  for await (const { boards } of reader.readBook(pdfOf([page]))) {
    assert.deepEqual(
      boards.map(({ label }) => label),
      ['9', '10', '11', '12'],
    );
  }
});

test('words that are given come before the pixels', async () => {
  const [{ corners }] = await reader.readBoards(scan);
  const [left, bottom] = corners.a1;
  const text = ['White', 'to', 'play'].map((word, index) => ({
    text: word,
    box: [left + 80 * index, bottom + 30, left + 80 * index + 70, bottom + 55],
  }));
  assert.deepEqual(said(await reader.readBoard(scan, { corners, text })), ['w caption', 'White to play']);
});
