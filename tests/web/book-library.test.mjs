// A book that has been read: its grid, its corrections, its files, and its life in the library.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { book as sample } from '../fixtures/diagram-samples.mjs';
import { fileOf, overlay, put, shownFen, withoutModels } from './board-editing.mjs';
import { downloaded, gamesOf, shownLabels, tileOf, tiles } from './books.mjs';
import { assertAccessible } from './browser.mjs';
import {
  alerted,
  backUp,
  backupOf,
  deleteRow,
  linesIn,
  listedNames,
  openLibrary,
  openRow,
  restore,
} from './library.mjs';
import { closeSend, sendSheet, sentFile } from './sending.mjs';
import { button, eventually, nextStep, openTab, stepButton, storedEntries, toast } from './shell.mjs';

/**
 * The page made it of puzzles 1 to 7, of which 3 to 6 have no side in their captions, and a page that cannot be read. In 2
 * a knight was put on a4, 3 was given to Black, and 7 was left out.
 */
const fixture = readFileSync(new URL('book-1.chesslens', import.meta.url));
const [, line] = linesIn(fixture);
const withKnight = sample.fens[1].replace('3Pp3', 'N2Pp3');
const withQueen = sample.fens[3].replace('6Q1', 'q5Q1');
const assumed = 'doubtful: White to move is assumed';

async function openBook(context, backup, name) {
  const page = await openLibrary(context, withoutModels);
  await restore(page, backup);
  await openRow(page, name);
  await tiles(page).first().waitFor();
  return page;
}

async function exported(page, format = 'PGN') {
  await button(page, 'Export').tap();
  await sendSheet(page).waitFor();
  return (await sentFile(page, format)).text;
}

const sidesIn = async (page) => gamesOf(await exported(page)).map(({ turn, comment }) => comment ?? turn);
const placesOf = (page) =>
  tiles(page).evaluateAll((all) => all.map((tile) => [tile.querySelector('b').textContent, tile.offsetTop]));

test('a book of version 1 opens whole, and is corrected', async (context) => {
  const page = await openBook(context, fixture, 'Forks.pdf');
  assert.deepEqual(
    await shownLabels(page),
    [4, 5, 6, 1, 2, 3, 7].map((number) => `No. ${number}`),
  );
  await alerted(page, 'Page 3 could not be read.');
  await assertAccessible(page);
  assert.deepEqual(await sidesIn(page), ['b', 'w', 'b', assumed, assumed, assumed]);

  await context.test('sides are set one by one or all at once, and no diagram moves', async () => {
    const places = await placesOf(page);
    await button(tileOf(page, 'No. 5'), 'White').tap();
    await button(tileOf(page, 'No. 1'), 'White').tap();
    await button(page, 'All Black').tap();
    await page.getByText('Every diagram has its side to move.').waitFor();
    assert.deepEqual(await placesOf(page), places);
    assert.deepEqual(await sidesIn(page), ['w', 'w', 'b', 'b', 'w', 'b']);
    await stepButton(page, 'Undo').tap();
    await page.getByText('Whose move in 2 diagrams?').waitFor();
    assert.deepEqual(await sidesIn(page), ['w', 'w', 'b', assumed, 'w', assumed]);
  });

  await context.test('a diagram is corrected beside its picture, also after a reload', async () => {
    await button(page, 'Check 2 diagrams').tap();
    await overlay(page).waitFor();
    await put(page, 'a4', 'black queen');
    await eventually(async () => (await storedEntries(page))[0].notation.includes(withQueen), true);
    await page.reload();
    await page.getByRole('radio', { name: 'Black' }).tap();
    assert.equal(await shownFen(page), `${withQueen} b - - 0 1`);
    await assertAccessible(page);
    await nextStep(page).tap();
    await page.getByRole('heading', { name: 'No. 6' }).waitFor();
    await button(page, 'Leave out').tap();
    await button(page, 'Done').tap();
    await button(page, 'Put back page 4, board 3').tap();
    const epd = (number, fields, place) => `${fields} - id "Forks.pdf, page ${place}"; c1 "No. ${number}";`;
    const operationsSorted = (text) => text.replace(/(c1 .*?;) (id .*;)/g, '$2 $1');
    assert.deepEqual(operationsSorted(await exported(page, 'EPD')).split('\n'), [
      epd(1, `${sample.fens[0]} w -`, '2, board 1'),
      epd(2, `${withKnight} w kq`, '2, board 2'),
      epd(3, `${sample.fens[2]} b -`, '2, board 3'),
      epd(4, `${withQueen} b -`, '2, board 4'),
      epd(5, `${sample.fens[0]} w -`, '4, board 1'),
      epd(7, `${sample.fens[2]} b -`, '4, board 3'),
      '',
    ]);
  });

  await context.test('the library finds, renames, deletes, sends and backs it up as one item', async () => {
    await openTab(page, 'Library');
    for (const [query, found] of [
      [sample.fens[3], []],
      [withQueen, ['Forks.pdf']],
    ]) {
      await page.getByRole('searchbox').fill(query);
      await eventually(() => listedNames(page), found);
    }
    await button(page, 'Rename Forks.pdf').tap();
    await page.getByRole('textbox', { name: 'Name' }).fill('Week 1');
    await page.keyboard.press('Enter');
    await deleteRow(page, 'Week 1');
    await stepButton(page, 'Undo').tap();
    await button(page, 'Send Week 1').tap();
    await sendSheet(page).getByText('Page 3 could not be read.').waitFor();
    const { text } = await sentFile(page, 'PGN');
    assert.equal(gamesOf(text)[3].Source, 'Week 1, page 2, board 4');

    const backup = await backUp(page);
    assert.deepEqual(linesIn(backup)[1].files, line.files);
    await restore(page, backup, 'Restored 0 items. 1 was here already.');
    await restore(page, fixture, 'both versions are kept');
    assert.equal(await exported(await openBook(context, backup, 'Week 1')), text);
  });
});

test('a long book is sent in files of 64, with its text as text, and asks for a file that it lacks', async (context) => {
  const [name, label] = ['<i>"A" \\ ]{.pdf', (number) => `${number} <b>"];}`];
  const [first] = line.data.diagrams;
  const diagrams = Array.from({ length: 131 }, (_, index) => ({
    ...first,
    page: index + 1,
    sight: { ...first.sight, label: label(index + 1) },
  }));
  const corrections = { '2-1': { leftOut: true } };
  const data = { ...line.data, pageCount: 140, nextPage: 132, failures: [], diagrams, corrections };
  const damaged = { ...line, id: 'damaged', title: 'Torn', data: { ...data, diagrams: [null] } };
  const page = await openBook(context, backupOf([{ ...line, title: name, data, files: [] }, damaged]), name);
  await page.getByRole('heading', { name }).waitFor();
  await page.getByLabel('Diagrams on view').selectOption('121–131 of 131');
  await tileOf(page, label(131)).waitFor();
  assert.equal(await tiles(page).count(), 11);

  await button(page, 'Export').tap();
  await sendSheet(page).getByText('has not been read from page 132 on').waitFor();
  await assertAccessible(page);
  const parts = [];
  for (const range of ['1–64', '65–128', '129–130']) parts.push(await downloaded(page, `Download ${range}`));
  assert.deepEqual(
    parts.map((part) => [part.name, part.text.match(/^\[FEN /gm).length]),
    [
      ['i-A-001-064.pgn', 64],
      ['i-A-065-128.pgn', 64],
      ['i-A-129-130.pgn', 2],
    ],
  );
  // chess.js takes no escaped quote in a tag, and a PGN's string is escaped as JSON's is.
  const tags = (tag) =>
    parts.flatMap(({ text }) => text.match(new RegExp(`(?<=^\\[${tag} ).*(?=\\]$)`, 'gm')).map(JSON.parse));
  const kept = diagrams.map((diagram) => diagram.page).filter((number) => number !== 2);
  assert.deepEqual([tags('Label'), tags('Source')[0]], [kept.map(label), `${name}, page 1, board 1`]);
  await closeSend(page);

  await page.getByLabel('Choose the file').setInputFiles(fileOf(sample.bytes));
  await toast(page, 'That is not the file of this book.').waitFor();
  await page.getByLabel('Choose the file').setInputFiles(fileOf(Buffer.from(line.files[0].base64, 'base64')));
  await page.getByLabel('Choose the file').waitFor({ state: 'detached' });
  await openRow(page, 'Torn');
  await alerted(page, 'This book cannot be opened');
});
