// Laws that the editor's edits keep, on seeded runs of them, with no browser and no reader.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { root } from '../../scripts/process.mjs';
import { seeded } from '../fixtures/samples.mjs';

const files = ['edits', 'orientation', 'perspective', 'position', 'selection', 'states', '../parts/history'];
const contents = files.map((name) => `export * from './web/elements/board/${name}.ts';`).join('');
const options = { bundle: true, format: 'esm', write: false, platform: 'node' };
const built = await build({ stdin: { contents, resolveDir: root }, ...options });
const board = await import(`data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`);

const random = seeded(11);
const oneOf = (values) => values[Math.floor(random() * values.length)];
const squares = [...'87654321'].flatMap((rank) => [...'abcdefgh'].map((file) => file + rank));
const letters = [...'KQRBNPkqrbnp'];
const photo = { blob: new Blob(['photo']), width: 900, height: 900 };
const upright = { a8: [200, 200], h8: [700, 180], h1: [850, 800], a1: [80, 820] };
const otherCase = (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase());
const somePieces = () => Object.fromEntries(squares.filter(() => random() < 0.3).map((name) => [name, oneOf(letters)]));

function readingOf(pieces, { corners = upright, warnings = [] } = {}) {
  const placement = squares
    .map((name) => pieces[name] ?? '1')
    .join('')
    .match(/.{8}/g)
    .join('/');
  return {
    fen: `${placement} w - - 0 1`,
    diagram: false,
    corners,
    pieces: Object.entries(pieces).map(([square, piece]) => ({ square, piece, box: [0, 0, 9, 9] })),
    candidates: Object.fromEntries(squares.map((name) => [name, [{ piece: pieces[name] ?? null, probability: 0.8 }]])),
    doubtful: squares.filter(() => random() < 0.1),
    reliable: false,
    warnings,
  };
}

const typed = () => ({
  possibleCastling: 'KQ',
  setup: {
    pieces: somePieces(),
    turn: oneOf('wb'),
    castling: 'K',
    chess960: false,
    enPassant: null,
    halfmoveClock: 3,
    fullmoveNumber: 9,
  },
});

const edits = {
  setSquare: () => [oneOf(squares), oneOf([...letters, null])],
  movePiece: () => [oneOf(squares), oneOf(squares)],
  dragOff: () => [oneOf(squares)],
  setTurn: () => [oneOf('wb')],
  setRight: () => [oneOf('KQkq'), random() < 0.5],
  rotate: () => [],
  readFromOtherSide: () => [],
  swapSides: () => [],
  clear: () => [],
  setUpStart: () => [],
  typeFen: () => [typed()],
  readAgain: () => [readingOf(somePieces(), { warnings: oneOf([[], ['sides-guessed']]) })],
};

/** An edit that changed its input would throw. */
function frozen(value) {
  if (!value || typeof value !== 'object' || value instanceof Blob || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

const runs = Array.from({ length: 60 }, (_, index) => {
  const start = index % 4 ? board.stateOfReading(photo, readingOf(somePieces())) : board.startState;
  const steps = [];
  for (let state = start; steps.length < 25; state = steps.at(-1).state) {
    const name = oneOf(Object.keys(edits));
    const given = edits[name]();
    const takes = name === 'movePiece' && given[1] in state.position.pieces;
    steps.push({ name, takes, ...board[name](frozen(state), ...frozen(given)) });
  }
  return { start, steps };
});
const after = (state, ...names) => names.reduce((before, name) => board[name](before).state, state);

test('any run of edits, undone, gives the start, and redone gives the end', () => {
  for (const { start, steps } of runs) {
    let history = board.startHistory(start);
    for (const step of steps) history = board.withEdit(history, { ...step, merge: oneOf([undefined, 'a', 'b']) });
    while (history.undo.length > 0) history = board.stepped(history, 'undo');
    assert.deepEqual(history.state, start);
    while (history.redo.length > 0) history = board.stepped(history, 'redo');
    assert.deepEqual(history.state, steps.at(-1).state);
  }
});

test('what drops or replaces work says so, and nothing else does', () => {
  const dropping = ['dragOff', 'clear', 'setUpStart', 'typeFen', 'readAgain'];
  for (const { name, takes, drops } of runs.flatMap(({ steps }) => steps))
    assert.equal(Boolean(drops), takes || dropping.includes(name), name);
});

test('four rotations and two swaps change nothing, and a swap and a rotation go in either order', () => {
  for (const { state } of runs.flatMap(({ steps }) => steps.slice(-4))) {
    // The first turn also notes that the player has chosen a1.
    const turned = after(state, 'rotate');
    assert.deepEqual(after(turned, 'rotate', 'rotate', 'rotate').position.pieces, state.position.pieces);
    assert.deepEqual(after(turned, 'rotate', 'rotate', 'rotate', 'rotate'), turned);
    assert.deepEqual(after(turned, 'swapSides', 'swapSides'), turned);
    assert.deepEqual(after(state, 'swapSides', 'rotate'), after(state, 'rotate', 'swapSides'));
  }
});

test('swapped sides take a highlighted move along, and leave a caption’s side as it is', () => {
  const turnAfterSwap = (turnFrom) =>
    after(board.stateOfReading(photo, { ...readingOf({ e4: 'p' }), turnFrom }), 'swapSides').position.turn;
  assert.deepEqual(['highlight', 'mark', 'caption', 'assumed'].map(turnAfterSwap), ['b', 'b', 'w', 'w']);
});

test('after any swaps and turns, a new reading keeps the colours and the edits, whichever sides it guesses', () => {
  const warnings = ['sides-guessed'];
  for (let run = 0; run < 60; run++) {
    const read = board.stateOfReading(photo, readingOf(somePieces(), { warnings }));
    const names = Array.from({ length: run % 5 }, () => oneOf(['swapSides', 'rotate', 'readFromOtherSide']));
    const edited = after(board.setSquare(read, oneOf(squares), oneOf(letters)).state, ...names);
    const { pieces, sight } = after(read, ...names).position;
    const guessed = Object.entries(pieces).map(([name, piece]) => [name, run % 2 ? otherCase(piece) : piece]);
    const reading = readingOf(Object.fromEntries(guessed), { corners: sight.corners, warnings });
    assert.deepEqual(board.readAgain(edited, reading).state.position.pieces, edited.position.pieces);
  }
});

test('an edit stays at its place in the photo when the reader chooses another a1', () => {
  const edited = board.setSquare(board.stateOfReading(photo, readingOf({})), 'b1', 'N').state;
  const { a8, h8, h1, a1 } = upright;
  const { state } = board.readAgain(edited, readingOf({}, { corners: { a8: h1, h8: a1, h1: a8, a1: h8 } }));
  assert.deepEqual([state.position.pieces, state.position.chosen.orientation], [{ g8: 'N' }, false]);
});

test('settling a doubt settles no other, and leads on to the next and then back to those that were skipped', () => {
  const state = board.stateOfReading(photo, { ...readingOf({}), doubtful: ['e4', 'a1', 'h5'] });
  const second = board.settle(state, 'a1', 'R');
  assert.deepEqual([board.openDoubts(second.edit.state.position), second.selection.picked], [['e4', 'h5'], 'h5']);
  const third = board.settle(second.edit.state, 'h5', null);
  assert.deepEqual([board.openDoubts(third.edit.state.position), third.selection.picked], [['e4'], 'e4']);
});

test('a photo from any side is turned so that the bottom of the diagram is at its bottom', () => {
  let state = board.stateOfReading(photo, readingOf({}));
  for (let sides = 0; sides < 4; sides++, state = after(state, 'rotate')) {
    const { corners } = state.position.sight;
    for (const fromBlack of [false, true]) {
      const turns = board.turnsToMatch(corners, fromBlack);
      const height = (name) => board.turnedBox([...corners[name], ...corners[name]], turns)[1];
      const lowest = Object.keys(corners)
        .sort((a, b) => height(b) - height(a))
        .slice(0, 2);
      assert.deepEqual(lowest.sort(), fromBlack ? ['a8', 'h8'] : ['a1', 'h1']);
    }
  }
});

const withDoubts = (pieces, doubtful, corners) => ({ ...readingOf(pieces, { corners }), doubtful });

test('a new reading fills in a scan’s doubts, and only asks about the squares that the scan was sure of', () => {
  const scan = board.stateOfScan(photo, withDoubts({ a1: 'R', b1: 'N', c1: 'B', d1: 'Q', e1: 'K' }, ['d1']));
  const edited = board.setSquare(scan, 'a1', 'r').state;
  const reading = withDoubts({ a1: 'Q', b1: 'P', d1: 'R', e1: 'K' }, ['b1', 'e1']);
  for (const { state } of [board.readAgain(edited, reading), board.addView(edited, new Blob(['other']), reading)]) {
    assert.deepEqual(state.position.pieces, { a1: 'r', b1: 'N', c1: 'B', d1: 'R', e1: 'K' });
    assert.deepEqual(board.openDoubts(state.position), ['c1']);
  }
});

test('a grid that is moved by a square leaves nothing of a scan', () => {
  const gridAt = (x) => ({ a8: [x, 0], h8: [x + 800, 0], h1: [x + 800, 800], a1: [x, 800] });
  const scan = board.stateOfScan(photo, withDoubts({ a1: 'R', b1: 'K' }, [], gridAt(0)));
  const { position } = board.readAgain(scan, withDoubts({ a1: 'K' }, [], gridAt(100))).state;
  assert.deepEqual([position.pieces, board.openDoubts(position)], [{ a1: 'K' }, []]);
});
