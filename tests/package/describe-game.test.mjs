// `describeGame` against chess.js, over seeded random games.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Chess, DEFAULT_POSITION } from 'chess.js';
import { createReader } from 'chesslens';
import { seeded } from '../fixtures/samples.mjs';

const reader = await createReader();
after(() => reader.dispose());

const random = seeded(31);
const pick = (list) => list[Math.floor(random() * list.length)];
const named = ({ san, lan, from, to }) => ({ san, uci: lan, from, to });
const byUci = (moves) => moves.toSorted((a, b) => a.uci.localeCompare(b.uci));
const sansOf = ({ moves }) => moves.map(({ san }) => san);

// Castling, en passant and promotion come soon in the second, and the end of the game in the others.
const starts = [
  DEFAULT_POSITION,
  'r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R w KQkq d6 0 12',
  '7k/8/5K2/6Q1/8/8/8/8 b - - 0 40',
  '8/8/3k4/2nP4/3KB3/8/8/8 w - - 0 60',
];

function randomGame(startFen) {
  const game = new Chess(startFen);
  for (let ply = 0; ply < 40 && !game.isGameOver(); ply++) {
    const moves = game.moves();
    const special = moves.filter((san) => /[O=#x]/.test(san));
    game.move(pick(special.length > 0 && random() < 0.5 ? special : moves));
  }
  return game;
}

function resultOf(game) {
  if (game.isCheckmate()) return game.turn() === 'w' ? '0-1' : '1-0';
  return game.isStalemate() || game.isInsufficientMaterial() ? '1/2-1/2' : null;
}

const games = Array.from({ length: 16 }, (_, index) => randomGame(starts[index % starts.length]));

function spellings({ san, lan, from, to, promotion }) {
  const ontoRook = san.startsWith('O-O') ? [`${from}${to[0] === 'g' ? 'h' : 'a'}${to[1]}`] : [];
  return [san, lan, `${from}-${to}${promotion ? `=${promotion.toUpperCase()}` : ''}`, ...ontoRook];
}

test('moves in any spelling give the same game, result and legal moves as in chess.js', async () => {
  for (const game of games) {
    const history = game.history({ verbose: true });
    const startFen = history[0].before;
    const { legalMoves, ...described } = await reader.describeGame({
      startFen,
      moves: history.map((move) => pick(spellings(move))),
    });
    const moves = history.map((move) => ({ ...named(move), fen: move.after }));
    assert.deepEqual(described, { startFen, fen: game.fen(), tags: {}, moves, result: resultOf(game) });
    assert.deepEqual(byUci(legalMoves), byUci(game.moves({ verbose: true }).map(named)));
  }
  assert.ok(new Set(games.map(resultOf)).size >= 3, 'the games end in several ways');
});

test('a position forces a draw just where chess.js finds too few pieces to mate', async () => {
  for (let round = 0; round < 150; round++) {
    const game = new Chess('k7/8/8/8/8/8/8/7K w - - 0 1');
    for (let count = 0; count < round % 4; count++)
      game.put({ type: pick([...'bbbbnnp']), color: pick(['w', 'b']) }, pick(['c2', 'c3', 'd3', 'd4', 'e6', 'f6']));
    assert.equal((await reader.describeGame({ startFen: game.fen() })).result, resultOf(game), game.fen());
  }
});

test('a pasted game is found among comments, glyphs, variations and any line ends', async () => {
  const asides = [
    '',
    '',
    ' $14',
    '$1',
    '!?',
    ' ±',
    ' +-',
    ' {a ) remark; [x] 1-0}',
    ' ; to the line end ( {\n',
    '\n% an escaped line (\n',
    ' (1. a3 {no ) end} (1. h3 ; nor ) here\n) 1... a6 *)',
  ];
  for (const game of games) {
    const history = game.history({ verbose: true });
    const movetext = history.map(({ san, before, color }) => {
      const number = before.split(' ')[5];
      const numberings = color === 'w' ? [`${number}. `, `${number}.`] : ['', `${number}...`, `${number}. … `];
      return `${pick(numberings)}${pick([san, san.replaceAll('O', '0').replace(/=(.)/, '($1)')])}${pick(asides)}`;
    });
    const tags = `[White "Müller, \\"Jo\\""]\n[Site "?"] [FEN "${history[0].before}"]\n\n`;
    const pgn = `${pick(['', '\uFEFF', '\n '])}${tags}${movetext.join(pick([' ', '\n', '\u00A0']))} ${pick(['*', ''])}`;
    const described = await reader.describeGame(pgn.replaceAll('\n', pick(['\n', '\r\n', '\r'])));
    assert.deepEqual([sansOf(described), described.tags], [game.history(), { White: 'Müller, "Jo"' }], pgn);
  }
});

test('what writePgn wrote comes back field by field, and writes the same again', async () => {
  const moves = [
    { san: 'e4', marks: ['doubtful', 'inferred'], comment: 'Best. By test', clockMs: 59_000, elapsedMs: 3_725_000 },
    { san: 'e5', marks: ['doubtful'] },
    { san: 'Ke2', comment: 'doubtful, but fun' },
    { san: 'Ke7', elapsedMs: 0 },
  ];
  const tags = { Date: '2024.03.??', Result: '0-1', WhiteElo: '1850' };
  const pgn = await reader.writePgn({ moves, tags });
  const described = await reader.describeGame({ pgn });
  assert.deepEqual([described.moves.map(({ uci, from, to, fen, ...move }) => move), described.tags], [moves, tags]);
  assert.equal(await reader.writePgn(described), pgn);
  assert.deepEqual(await reader.describeGame(described), described);
});

test('tags and results are taken as other programs and word processors leave them', async () => {
  const { tags, moves } = await reader.describeGame(
    '{Exported} [white “Ann”]\n[Black "Bo "The Rook" Li" ]\n[Result "*"]\n1.e4 { [%eval 0.2] [%clk 0:02:59.9] } ½–½',
  );
  assert.deepEqual(tags, { White: 'Ann', Black: 'Bo "The Rook" Li', Result: '1/2-1/2' });
  assert.deepEqual([moves[0].comment, moves[0].clockMs], ['Exported [%eval 0.2]', 179_900]);
});

test('castling in Chess960 is the king onto its rook, and an illegal position has no moves', async () => {
  const startFen = 'bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1';
  const [{ san, uci }] = (await reader.describeGame({ startFen, moves: ['0-0'] })).moves;
  assert.deepEqual([san, uci], ['O-O', 'f1g1']);
  const { legalMoves, result } = await reader.describeGame({ startFen: '8/8/8/3P4/8/8/8/8 w' });
  assert.deepEqual([legalMoves, result], [[], null]);
});

test('text that is not one game is refused by its cause', async () => {
  for (const [pgn, message] of [
    [' \n', /no tag and no move/],
    ['1. e4 e5 2. Ke3', /"Ke3" is not a legal move for White at move 2/],
    ['1. e4 -- 2. d4', /"--" is not a legal move/],
    ['1. e4 {open', /comment has no closing/],
    ['1. e4 (1. d4 (1. c4)', /variation has no closing/],
    ['1. e4 ) e5', /closes no variation/],
    ['[White Ann]\n1. e4', /a tag is not written/],
    ['[White "Ann\n1. e4', /a tag is not written/],
    ['1. e4 1-0 1. d4', /one game/],
    ['1. e4\n\n[Event "Next"]\n1. d4', /one game/],
  ]) {
    await assert.rejects(reader.describeGame(pgn), { code: 'invalid-argument', message });
  }
  await assert.rejects(reader.describeGame(), { code: 'invalid-argument' });
});

test('a move that could be two comes with the choices, each of which is one', async () => {
  const opening = ['d4', 'd5', 'Nf3', 'e6'];
  const { choices } = await reader.describeGame({ moves: [...opening, 'Nd2'] }).catch((error) => error);
  const chosen = await Promise.all(choices.map((choice) => reader.describeGame({ moves: [...opening, choice] })));
  assert.deepEqual(chosen.map(({ moves }) => moves[4].san).sort(), ['Nbd2', 'Nfd2']);
});

test('a damaged PGN is refused as an invalid argument, or gives a game that chess.js can play', async () => {
  const sound = '[White "A \\"B\\""]\n\n1. e4! $1 {doubtful. [%clk 0:01:02.5]} (1. d4 ; c\n) 1... e5 2.g1f3 1-0';
  const signs = [...'[]{}()";%$\\\n\r.:-018eQ ½“', '\0', '\ud800', '', '', ''];
  const outcomes = new Set();
  for (let round = 0; round < 600; round++) {
    let text = sound.slice(0, pick([undefined, undefined, Math.floor(random() * sound.length)]));
    for (let count = 0; count <= round % 3; count++) {
      const place = Math.floor(random() * text.length);
      text = text.slice(0, place) + pick(signs) + text.slice(place + pick([0, 1]));
    }
    const { code, moves = [] } = await reader.describeGame(text).catch((error) => ({ code: error.code ?? error }));
    const game = new Chess();
    for (const { san, fen } of moves) assert.equal(game.move(san).after, fen, text);
    outcomes.add(code);
  }
  assert.deepEqual(outcomes, new Set([undefined, 'invalid-argument']));
});
