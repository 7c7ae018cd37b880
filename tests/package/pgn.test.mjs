import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Chess } from 'chess.js';
import { createReader, pgnFile } from 'chesslens';
import { seeded } from '../fixtures/samples.mjs';

const reader = await createReader();
after(() => reader.dispose());

const tagOf = async (name, value) => {
  const pgn = await reader.writePgn({ tags: { [name]: value } });
  return new RegExp(`^\\[${name} "(.*)"\\]$`, 'mi').exec(pgn)[1];
};

test('a game is written with its tags, marks, comments and times', async () => {
  const pgn = await reader.writePgn({
    tags: { WhiteElo: 1850, white: 'Müller, "Jo"', Date: '2024-03-09', Site: '', Result: '½–½' },
    moves: [
      { san: '1.e4', elapsedMs: 3_725_400, clockMs: 59_000 },
      { san: 'e7e5', marks: ['doubtful'], elapsedMs: null },
      '♘f3',
      { san: 'nc6', marks: ['inferred'], comment: 'a } brace' },
    ],
    comment: 'Agreed',
  });
  assert.equal(
    pgn,
    `[Event "?"]
[Site "?"]
[Date "2024.03.09"]
[Round "?"]
[White "Müller, \\"Jo\\""]
[Black "?"]
[Result "1/2-1/2"]
[WhiteElo "1850"]

1. e4 {[%clk 0:00:59] [%emt 1:02:05]} 1... e5 {doubtful} 2. Nf3 Nc6 {inferred.
a ) brace. Agreed} 1/2-1/2
`,
  );
});

test('chess.js reads random games back, whatever their comments say', async () => {
  const random = seeded(12);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const words = [
    '}',
    '{',
    '%',
    '\n',
    '\r\n\r\n',
    '[Event "x"]',
    ';',
    '1-0',
    'Müller',
    '\u2028',
    '\0',
    'long'.repeat(9),
  ];
  for (let round = 0; round < 12; round++) {
    const game = new Chess();
    for (let ply = 0; ply < round % 4; ply++) game.move(pick(game.moves()));
    const [startFen, moves] = [game.fen(), []];
    while (moves.length < 40 && !game.isGameOver()) {
      const comment = Array.from({ length: pick([0, 0, 6]) }, () => pick(words)).join(' ');
      moves.push({ san: game.move(pick(game.moves())).san, comment, elapsedMs: pick([null, 4000]) });
    }
    const pgn = await reader.writePgn({ startFen, moves, tags: { Event: 'one\ntwo' } });
    const read = new Chess();
    read.loadPgn(pgn);
    assert.deepEqual([read.history(), read.fen()], [moves.map(({ san }) => san), game.fen()]);
    const [, movetext, ...more] = pgn.split('\n\n');
    assert.deepEqual(more, []);
    for (const line of movetext.split('\n')) assert.doesNotMatch(line, /^[%[]|\[%emt$/);
    assert.equal(await reader.writePgn({ pgn }), pgn);
  }
});

test('a written game takes other tags, and keeps its marks and its start', async () => {
  const startFen = '7k/8/5K2/6Q1/8/8/8/8 w - - 0 40';
  const pgn = await reader.writePgn({ startFen, moves: [{ san: 'Qg7', marks: ['doubtful'] }], tags: { Site: 'Oslo' } });
  assert.match(pgn, /\[Result "1-0"\].*\n40\. Qg7# \{doubtful\} 1-0\n$/s);
  const again = await reader.writePgn({ pgn, fen: 'ignored', tags: { Black: '$& \\', Site: '' } });
  assert.equal(again, pgn.replace('[Black "?"]', () => '[Black "$& \\\\"]').replace('Oslo', '?'));
  assert.equal(await reader.writePgn({ pgn: again }), again);
});

test('a position is written as a game with no moves, legal or not', async () => {
  const pgn = await reader.writePgn({ startFen: '8/8/8/3P4/8/8/8/8 b', comment: 'check d5' });
  assert.ok(pgn.endsWith('[SetUp "1"]\n[FEN "8/8/8/3P4/8/8/8/8 b - - 0 1"]\n\n{check d5} *\n'), pgn);
});

test('a game of Chess960 has its variant, its start and its castling', async () => {
  const startFen = 'bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1';
  const pgn = await reader.writePgn({ startFen, moves: ['0-0', 'f8g8'] });
  assert.ok(pgn.endsWith(`[Variant "Chess960"]\n[SetUp "1"]\n[FEN "${startFen}"]\n\n1. O-O O-O *\n`), pgn);
});

test('dates and results are taken as people write them', async () => {
  for (const date of [
    '2024.03.29',
    '2024/3/29',
    '29.3.2024',
    '29/03/2024',
    '3/29/2024',
    '20240329',
    '29 March 2024',
    'Mar 29th, 2024',
    '29-MAR-2024',
    '2024-03-29T19:30:00Z',
    '29.03.2024 19:30',
    ' 2024–03–29 ',
  ])
    assert.equal(await tagOf('date', date), '2024.03.29', date);
  for (const [date, written] of [
    ['9.3.2024', '2024.03.09'],
    ['March 9, 2024', '2024.03.09'],
    ['9 Mar 2024', '2024.03.09'],
    ['2024', '2024.??.??'],
    ['March 2024', '2024.03.??'],
    ['????.??.??', '????.??.??'],
    ['2024-02-29', '2024.02.29'],
  ])
    assert.equal(await tagOf('Date', date), written, date);
  for (const result of ['1/2', '½', '0.5-0.5', '0,5 : 0,5', 'Draw', '='])
    assert.equal(await tagOf('Result', result), '1/2-1/2');
  assert.equal(await tagOf('Result', '1 : 0'), '1-0');
});

test('what cannot be written is refused by its cause', async () => {
  for (const [game, message] of [
    [{ tags: { Date: '03/09/2024' } }, /day or the month/],
    [{ tags: { Date: '2023-02-29' } }, /no date/],
    [{ tags: { Date: '9.3.24' } }, /no date/],
    [{ tags: { Result: '2-0' } }, /no result/],
    [{ tags: { 'White "x"] [Black': 'y' } }, /cannot name a tag/],
    [{ moves: ['e4', '♞f5'] }, /"♞f5" is not a legal move for Black at move 1/],
    [{ moves: [{ san: 'e4', elapsedMs: -1 }] }, /moves\.0\.elapsedMs/],
    [{ fen: '4k3/8/8/8/8/8/8/4K3', moves: [] }, /startFen/],
    [{ startFen: '8/8/8/8/8/8/4P3/8', moves: ['e4'] }, /could not arise/],
    [{ pgn: '1. e4 (1. d4) e5 *' }, /would be lost/],
    [{ pgn: '1. e4 * 1. d4 *' }, /one game/],
    [['e4'], /Pass a game/],
  ]) {
    await assert.rejects(reader.writePgn(game), { code: 'invalid-argument', message });
  }
});

test('a result that the last position contradicts is refused, and the message says why', async () => {
  for (const [game, forced, message] of [
    [{ startFen: '7k/8/5K2/6Q1/8/8/8/8', moves: ['Qg7'] }, '1-0', /White has mated/],
    [{ pgn: '1. f3 e5 2. g4 Qh4# 0-1' }, '0-1', /Black has mated/],
    [{ startFen: '7k/8/5K2/6Q1/8/8/8/8', moves: ['Qg6'] }, '1/2-1/2', /stalemate/],
    [{ startFen: '7k/8/8/8/8/8/r7/KN6', moves: ['Kxa2'] }, '1/2-1/2', /pieces to mate/],
  ]) {
    assert.ok((await reader.writePgn(game)).endsWith(` ${forced}\n`));
    for (const Result of ['1-0', '0-1', '1/2-1/2', '*']) {
      const writing = reader.writePgn({ ...game, tags: { Result } });
      if ([forced, '*'].includes(Result)) assert.ok((await writing).endsWith(` ${Result}\n`));
      else await assert.rejects(writing, { code: 'invalid-argument', message });
    }
  }
});

test('a file is UTF-8, with one byte-order mark only where a name needs it', async () => {
  const bytesOf = async (games) => Buffer.from(await pgnFile(games).arrayBuffer());
  const [plain, umlaut] = [await reader.writePgn({}), await reader.writePgn({ tags: { White: 'Müller' } })];
  assert.equal((await bytesOf(plain)).toString('latin1'), plain);
  assert.equal((await bytesOf([plain, umlaut, umlaut])).toString(), `\ufeff${plain}\n${umlaut}\n${umlaut}`);
});
