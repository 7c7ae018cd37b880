// The library's search, which needs no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Chess } from 'chess.js';
import { build } from 'esbuild';
import { root } from '../../scripts/process.mjs';
import { seeded } from '../fixtures/samples.mjs';

const entryPoints = ['web/app/library/search.ts'];
const { outputFiles } = await build({ absWorkingDir: root, entryPoints, bundle: true, format: 'esm', write: false });
const { matcherFor } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

function game(id, tags, moves, { from, ...more } = {}) {
  const played = new Chess(from);
  for (const [name, value] of Object.entries(tags)) played.setHeader(name, value);
  for (const move of moves.split(' ')) {
    if (move === '?') played.setComment('doubtful [%emt 0:00:04] a5');
    else played.move(move);
  }
  return {
    id,
    kind: 'scoresheet',
    title: '',
    notation: played.pgn().replace('. ...', '...').replace(' 3.', '\n3.'),
    fen: played.fen(),
    ...more,
  };
}
const position = (id, fen, more) => ({ id, kind: 'position', title: '', notation: fen, fen, ...more });

const start = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
const ending = '8/2k2pp1/2pp3p/8/P2K1P2/8/6PP/8';
const library = [
  game('short', { White: 'Müller, Hans', Black: 'Øst', Result: '1-0' }, 'e4 e5 Nf3 ? Nc6 Bb5 Nf6 O-O Bc5 Nc3 d6'),
  game(
    'long',
    { White: 'Muller', Date: '2021.01.01', Round: '1-0', Result: '0-1' },
    'd4 d5 Nc3 Nc6 Bf4 Bf5 Qd2 Qd7 O-O-O',
  ),
  game('pawn', { Event: 'Łódź open', Round: '10', Result: '1/2-1/2' }, 'd4 Nf6 c4 e6 Nc3 Bb4 Nf3 Bxc3+ bxc3 Ne4'),
  game('bishop', { Black: 'O. O. Wood' }, 'c4 e6 Nc3 Bb4 e4 Bxc3'),
  game('mate', { Event: 'Финал' }, 'f3 e5 g4 Qh4#', { title: 'İlk TUR', name: 'Großer Saal 🏆' }),
  game('late', {}, 'Kg7 b8=Q Kf6 Qb6+', { from: '7k/1P6/8/8/4p3/8/8/K7 b - - 0 40' }),
  position('white', `${ending} w - - 0 1`, { title: 'endgame.jpg' }),
  position('black', `${ending} b - - 0 1`, { name: 'After 30. h4' }),
  position('passant', 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1'),
  position('start', `${start} w KQkq - 0 1`),
];

/** Each row has the ids that are to be found, and the queries that find just those. */
function finds(...rows) {
  for (const [ids, ...queries] of rows) {
    for (const query of queries) {
      const found = library.filter(matcherFor(query)).map(({ id }) => id);
      assert.equal(found.join(' '), ids, query);
    }
  }
}

test('castling is found however it is spelled, and the short is not the long', () => {
  finds(
    ['short', 'O-O', '0-0', 'o-o', 'O–O', '0 – 0', 'Ｏ－Ｏ', '4.0-0', '4. O-O Bc5'],
    ['long', 'O-O-O', '0-0-0', 'o‑o‑o', '0 - 0 - 0'],
    ['', '4... O-O', 'O-O+'],
  );
});

test('a result is found in the result alone', () => {
  finds(
    ['short', '1-0', '1–0', '1:0', ' 1 - 0 ', '“1-0”', 'muller 1-0'],
    ['long', '0-1', '0−1', '0-1, Müller'],
    ['pawn', '½-½', '½–½', '½', '1/2-1/2', '1/2 - 1/2', '0.5-0.5', '0,5:0,5'],
    ['', '1-0 0-1'],
  );
});

test('a move is found as a whole, and its case counts only where it tells two moves apart', () => {
  finds(
    ['short bishop', 'e4', 'E4', 'e4!?'],
    ['pawn', 'Ne4', 'ne4', '♘e4', '♞\ufe0fe4', 'bxc3', 'b×c3', 'Bxc3+'],
    ['pawn bishop', 'Bxc3', 'BXC3', 'bb4'],
    ['mate', 'Qh4', 'Qh4+', 'qh4#'],
    ['late', 'b8=Q', 'b8Q', 'b8', 'Qb6+'],
    ['black', 'h4'],
    ['', 'e3', 'a5', 'k2', 'b8=N', 'Qb6#', 'c3', 'f6', 'Nf'],
  );
});

test('moves in a row are found in a row, and numbered ones at their numbers', () => {
  finds(
    ['short', 'e4 e5 Nf3', '1. e4', '1.e4 e5 2.Nf3 Nc6', '1 e4 e5 2 Nf3', 'e4, e5, Nf3', '1. e4 e5 2.', '1. e4 4. O-O'],
    ['short', '2. Nf3 {any} 2... Nc6 3. Bb5', '2… Nc6 3. Bb5', '2. ... Nc6 Bb5', 'Nf3\u00a0Nc6\tBb5\u200b'],
    ['short mate', '1...e5', '1… e5'],
    ['bishop', '3. e4'],
    ['late', '40... Kg7 41. b8=Q'],
    ['', 'e4 Nf3', 'e5 e4', '1. e5', '2. e4', '1... Kg7'],
  );
});

test('names are found in any order, case and accents, also beside a move, but not the names of tags', () => {
  finds(
    ['short long', 'müller', 'MULLER', 'mu\u0308ller', 'Muller Nc6'],
    ['short', 'müller Nf3', 'Nf3 MULLER', 'hans, müller', '  ost   O-O ', 'Müller 1.e4 e5 1-0'],
    ['pawn', 'lodz'],
    ['long', '2021-01-01', '2021'],
    ['mate', 'ФИНАЛ', 'ılk tur', 'saal,\u00a0grosser', 'großersaal', '🏆'],
    ['bishop', 'wood'],
    ['white black passant start', 'position'],
    ['', 'white', 'event', 'fen', 'doubtful', 'emt', 'müller c4', '(.*x', '?', '-', 'rnbq', 'constructor'],
    [library.map(({ id }) => id).join(' '), '', '  '],
  );
});

test('a FEN finds its position, with its side to move if it has one, and a game that starts or ends there', () => {
  finds(
    ['white black', ending, `"${ending}"`, '8/2k2pp1/2p', '2pp3p/8/P2K1P2'],
    ['white', `${ending} w`, `${ending} w - - 12 55`, `https://lichess.org/editor/${ending}_w_-_-_0_1?color=white`],
    ['black', `${ending} b - -`, `[FEN "${ending} b - - 0 1"]`, `after ${ending}`],
    ['passant', library[8].fen],
    ['start', start],
    ['mate', library[4].fen],
    ['late', '7k/1P6/8/8/4p3/8/8/K7 b - - 0 40'],
    ['', ending.toLowerCase(), `${start} b KQkq - 0 1`],
  );
});

test('a game’s own PGN, pasted whole, finds it alone', () => {
  for (const { id, notation } of library.slice(0, 6)) finds([id, notation, notation.replaceAll('\n', '\r\n')]);
});

test('any run of moves finds just the games in which chess.js played it', () => {
  const random = seeded(7);
  const games = Array.from({ length: 12 }, (_, id) => {
    const played = new Chess();
    for (let ply = 0; ply < 60 && !played.isGameOver(); ply++) {
      const moves = played.moves();
      played.move(moves[Math.floor(random() * moves.length)]);
    }
    const history = played.history().map((san) => san.replace(/[+#]/, ''));
    return { id, kind: 'recording', title: '', notation: played.pgn(), fen: played.fen(), history };
  });
  for (const { history } of games) {
    for (const at of history.keys()) {
      const run = history.slice(at, at + 1 + Math.floor(random() * 2)).join(' ');
      const expected = games.filter((other) => ` ${other.history.join(' ')} `.includes(` ${run} `));
      assert.deepEqual(games.filter(matcherFor(run)), expected, run);
    }
  }
});
