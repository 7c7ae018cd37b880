// A book's state, its edits, its reading loop and what it sends, with no browser.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { ChesslensError, createReader } from 'chesslens';
import { importSources } from './sources.mjs';

const names = ['diagram', 'edited-book', 'edits', 'order', 'read-pages', 'sendables', 'stepped', 'stored'];
const books = await importSources(...names.map((name) => `app/book/${name}`), 'app/send/files');
const reader = await createReader();
after(() => reader.dispose());

const corners = { a8: [0, 0], h8: [80, 0], h1: [80, 80], a1: [0, 80] };
const reading = (label, more) => ({
  ...{ fen: '4k3/8/8/8/8/8/8/4K3 w - - 0 1', turnFrom: 'caption', label, diagram: true, corners },
  ...{ pieces: [], candidates: {}, doubtful: [], reliable: true, warnings: [], ...more },
});
const assumed = { turnFrom: 'assumed' };
const bookOf = (...boards) => books.withPage(books.unreadBook(1), { page: 1, boards });
const labelsOf = (diagrams) => diagrams.map(({ sight }) => sight.label).join(' ');

/** Each edit is `[name, index of its diagram, ...arguments]`. */
function edited(start, ...edits) {
  const book = { ...start };
  for (const [name, index, ...rest] of edits) book.corrections = books[name](book, book.diagrams[index], ...rest).state;
  return book;
}

const epdOf = async (book) => (await books.writeAll(reader, await books.sendablesOf(reader, 'B', book), 'epd')).texts;
const marksOf = async (book) => (await epdOf(book)).map((line) => line.match(/c0 "(.*?)"/)?.[1]);

test('an en passant square belongs to the side that was read, and comes back with it', async () => {
  const book = bookOf(reading('a', { fen: '4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1', turnFrom: 'highlight' }));
  const fieldsAfter = async (...turns) =>
    (await epdOf(edited(book, ...turns.map((turn) => ['setTurn', 0, turn]))))[0].split(' ').slice(1, 4).join(' ');
  assert.deepEqual(
    [await fieldsAfter('w'), await fieldsAfter('b'), await fieldsAfter('b', 'w')],
    ['w - d6', 'b - -', 'w - d6'],
  );
});

test('a guess is marked until that very one is settled', async () => {
  const book = bookOf(
    reading('a', { ...assumed, doubtful: ['e1', 'e8'], reliable: false }),
    reading('b', { reliable: false, warnings: ['orientation-guessed'] }),
    reading('c'),
  );
  const ofB = 'doubtful: check the position; orientation-guessed';
  assert.deepEqual(await marksOf(book), ['doubtful: check e1, e8; White to move is assumed', ofB, undefined]);
  assert.deepEqual(await marksOf(edited(book, ['setTurn', 0, 'b'])), ['doubtful: check e1, e8', ofB, undefined]);
  const state = { ...books.positionOf(book.diagrams[0]), checked: ['e1'] };
  assert.match((await marksOf(edited(book, ['correct', 0, { state, label: '' }])))[0], /^doubtful: check e8; White/);
  const confirmed = edited(book, ['confirm', 0], ['confirm', 1]);
  assert.deepEqual(await marksOf(confirmed), ['doubtful: White to move is assumed', undefined, undefined]);
  assert.deepEqual([confirmed, edited(confirmed, ['setTurn', 0, 'w'])].map(books.isUnfinished), [true, false]);
});

test('a side that rested on a check is a guess once the pieces change, and a wrong one is marked', async () => {
  const book = bookOf(reading('a', { fen: '4k3/8/8/8/8/8/4R3/4K3 b - - 0 1', turnFrom: 'check' }));
  const state = { ...books.positionOf(book.diagrams[0]), pieces: { e8: 'k', e2: 'B', e1: 'K' } };
  assert.deepEqual(await marksOf(edited(book, ['correct', 0, { state, label: '' }])), [
    'doubtful: Black to move is assumed',
  ]);
  assert.deepEqual(await marksOf(edited(book, ['setTurn', 0, 'w'])), ['doubtful: illegal-position']);
});

test('one step sets the assumed sides, and no other', () => {
  const start = bookOf(reading('a'), ...['b', 'c', 'd'].map((label) => reading(label, assumed)));
  const book = edited(start, ['setTurn', 1, 'w'], ['setLeftOut', 2, true]);
  const { state, label } = books.setAssumedTurns(book, 'b');
  assert.deepEqual(state, { '1-2': { turn: 'w' }, '1-3': { leftOut: true }, '1-4': { turn: 'b' } });
  assert.equal(label, 'Gave the move to Black in 1 diagram');
});

test('the doubtful come first, and an order that is held only grows at its end', () => {
  const boards = [reading('a'), reading('b', assumed), reading('c', { reliable: false })];
  const first = books.withPage(books.unreadBook(2), { page: 1, boards });
  const held = books.arranged(first);
  assert.equal(labelsOf(held), 'b c a');
  const book = books.withPage(edited(first, ['setTurn', 1, 'w']), { page: 2, boards: [reading('d', assumed)] });
  const order = books.arranged(book, held.map(books.keyOf));
  assert.deepEqual([labelsOf(order), labelsOf(books.arranged(book))], ['b c a d', 'c d a b']);
  assert.equal(labelsOf([undefined, '1-3', '2-1'].map((key) => books.doubtfulAfter(book, order, key))), 'c d c');
});

test('a page that failed takes its place when it is read later, and none is taken twice', () => {
  const page = (number, label) => ({ page: number, boards: [reading(label)] });
  const failed = books.withFailure(books.withPage(books.unreadBook(4), page(1, 'a')), { page: 2, message: 'No.' });
  const gapped = books.withPage(failed, page(3, 'c'));
  const book = [page(2, 'b'), page(2, 'x'), page(3, 'y')].reduce(books.withPage, gapped);
  assert.deepEqual([labelsOf(book.diagrams), book.failures, books.pagesLeft(book)], ['a b c', [], [4]]);
  assert.deepEqual([books.isFurther(book, gapped), books.isFurther(gapped, book)], [true, false]);
});

test('an undo takes back the corrections, and keeps the pages that came since', () => {
  const before = books.withPage(books.unreadBook(2), { page: 1, boards: [reading('a')] });
  const now = books.withPage(edited(before, ['setTurn', 0, 'b']), { page: 2, boards: [reading('b')] });
  const { data, reading: isReading } = books.restoredBook({ data: before, reading: true }, { data: now });
  assert.deepEqual([labelsOf(data.diagrams), data.corrections, data.nextPage, isReading], ['a b', {}, 3, undefined]);
});

test('a stored book opens as it was, and a damaged or a later one does not', () => {
  const book = edited(bookOf(reading('a', { doubtful: ['e1'] }), reading('b')), ['confirm', 0], ['setTurn', 1, 'b']);
  const open = (more, version = 1) => books.bookIn({ kind: 'book', version, data: { ...book, ...more } });
  assert.deepEqual(open(), book);
  const [a, b] = book.diagrams;
  const damages = [
    { pageCount: 1e9 },
    { nextPage: 3 },
    { diagrams: [a, a] },
    { diagrams: [a, { ...b, page: 2 }] },
    { diagrams: [{ ...a, fen: '<b>' }] },
    { corrections: { '1-1': { turn: 'x' } } },
  ];
  for (const damage of damages) assert.equal(open(damage), undefined, JSON.stringify(damage));
  assert.equal(open({}, 2), undefined);
});

test('a file is kept in parts, unless a backup could not hold it', async () => {
  const bytes = Buffer.from(Array.from({ length: 5e6 }, (_, index) => index % 251));
  const parts = books.partsOf(new Blob([bytes]));
  assert.ok(parts.length > 1 && bytes.equals(Buffer.from(await new Blob(parts).arrayBuffer())));
  assert.deepEqual(books.partsOf({ size: 2 ** 27 * 0.75 }), []);
});

test('the pages are read in one call, and only the one at fault is blamed, also by a reader that is ahead', async () => {
  async function outcomeOf(failing, error = new Error('Torn.')) {
    const [calls, told] = [[], []];
    async function* readBook(_, { pages, priority }) {
      calls.push(`${priority} ${pages.join('')}`);
      for (const [index, page] of pages.entries()) {
        if (pages.slice(index, index + 2).includes(failing)) throw error;
        yield { page, boards: [] };
      }
    }
    const pages = books.readPages({ readBook, countPages() {} }, null, [2, 3, 4, 5, 6], new AbortController().signal);
    for await (const { page, message } of pages) told.push(message ?? page);
    return { calls, told };
  }
  assert.deepEqual(await outcomeOf(), { calls: ['low 23456'], told: [2, 3, 4, 5, 6] });
  const { calls, told } = await outcomeOf(4);
  assert.deepEqual([told, calls.at(-1)], [[2, 3, 'Torn.', 5, 6], 'low 56']);
  await assert.rejects(outcomeOf(4, new ChesslensError('asset-load', 'Offline.')), { code: 'asset-load' });
});
