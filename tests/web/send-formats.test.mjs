// The addresses and files that Send makes, with no browser, against chess.js.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Chess } from 'chess.js';
import { createReader } from 'chesslens';
import { build } from 'esbuild';
import { root } from '../../scripts/process.mjs';
import { seeded, sheet } from '../fixtures/samples.mjs';

const contents = ['offer', 'files'].map((name) => `export * from './web/app/send/${name}.ts';`).join('');
const built = await build({
  stdin: { contents, resolveDir: root },
  bundle: true,
  format: 'esm',
  write: false,
  external: ['chesslens'],
});
const script = built.outputFiles[0].text.replace('"chesslens"', JSON.stringify(import.meta.resolve('chesslens')));
const { offerOf, writeAll } = await import(`data:text/javascript,${encodeURIComponent(script)}`);

const reader = await createReader();
after(() => reader.dispose());
const position = (notation, more) => ({ kind: 'position', title: 'Position', notation, ...more });
const game = async (given) => ({ kind: 'game', title: 'Game', notation: await reader.writePgn(given) });
const hrefsOf = async (item) => (await offerOf(reader, [item])).links.map(({ href }) => href);

function parsed(pgn) {
  const chess = new Chess();
  chess.loadPgn(pgn);
  return chess;
}

/** What lila's server and its `UserAnalysis.pgn` make of an address, with the tags on lines of their own for chess.js. */
function asLichessReads(href) {
  const { origin, pathname, search, hash } = new URL(href);
  assert.deepEqual([origin, search, hash], ['https://lichess.org', '', '']);
  assert.ok(`GET ${pathname} HTTP/1.1`.length <= 2048);
  // Play refuses a path with any other sign.
  const [, path] = pathname.match(/^\/analysis\/pgn\/([\w.~!$&'()*+,;=:@%-]+)$/);
  const text = decodeURIComponent(path).replace(/[_+]/g, ' ');
  const [, tags, moves] = text.match(/^((?:\[[A-Za-z\d]+ "(?:[^"\\]|\\.)*"\])*)(.*)$/);
  return `${tags.replaceAll('"][', '"]\n[')}\n\n${moves}`.trim();
}

const asChessComReads = (href) => new URL(href).searchParams.get('pgn');

test('a position opens on each site, an illegal one in Lichess’s editor, and one of Chess960 as such', async () => {
  const fen = 'r3k2r/8/8/3pP3/8/8/8/R3K2R w Kq d6 0 31';
  const [lichess, chessCom] = await hrefsOf(position(fen));
  assert.equal(lichess, 'https://lichess.org/analysis/standard/r3k2r/8/8/3pP3/8/8/8/R3K2R_w_Kq_d6_0_31');
  assert.deepEqual([new URL(chessCom).host, new URL(chessCom).searchParams.get('fen')], ['www.chess.com', fen]);

  const illegal = await offerOf(reader, [position('8/8/8/8/8/8/8/K7 b - - 0 1')]);
  assert.equal(illegal.links[0].href, 'https://lichess.org/editor/8/8/8/8/8/8/8/K7_b_-_-_0_1');
  assert.match(illegal.warnings.join(), /not legal/);

  const placement = 'bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN';
  const shuffled = await hrefsOf(position(`${placement} b GEg - 0 1`));
  assert.equal(shuffled[0], `https://lichess.org/analysis/chess960/${placement}_b_KQk_-_0_1`);
  assert.match(asChessComReads(shuffled[1]), /\[Variant "Chess960"\].*\[FEN "bqnbrkrn/s);
});

test('a game arrives on each site with its start position, its tags and its doubts', async () => {
  const startFen = '4k3/1P6/8/8/8/8/6p1/R3K3 b Q - 0 40';
  const moves = ['Kf7', { san: 'O-O-O', marks: ['doubtful'], comment: 'see 3. Kb1, 50% #1' }, 'g1=N', 'b8=Q', 'Ne2+'];
  const tags = { White: 'Müller, Jan', Black: '丁立人 #1 100%25 a/b?c&d', Date: '2024-03-09', Result: '1-0' };
  const [lichess, chessCom] = await hrefsOf(await game({ startFen, moves, tags }));
  for (const arrived of [parsed(asLichessReads(lichess)), parsed(asChessComReads(chessCom))]) {
    assert.deepEqual(arrived.history(), ['Kf7', 'O-O-O', 'g1=N', 'b8=Q', 'Ne2+']);
    const { FEN, White, Black, Date: date, Result } = arrived.getHeaders();
    assert.deepEqual([FEN, White, Black, date, Result], [startFen, tags.White, tags.Black, '2024.03.09', '1-0']);
    assert.deepEqual(
      arrived.getComments().map(({ comment }) => comment),
      ['doubtful. see 3. Kb1, 50% #1'],
    );
  }
  assert.equal(
    (await hrefsOf(await game({ moves: ['f3', 'e5', 'g4'] })))[0],
    'https://lichess.org/analysis/pgn/f3_e5_g4',
  );

  const shuffled = await game({ startFen: 'bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1', moves: ['O-O'] });
  assert.match(asLichessReads((await hrefsOf(shuffled))[0]), /^\[Variant "Chess960"\]\n.*\n\[FEN "bqnbrkrn.*\n\nO-O$/);
});

test('signs that Lichess cannot take do no harm there, and reach Chess.com whole', async () => {
  const tags = { White: 'dr_nyk+1', Black: 'Jan "e4" O\'Neil \\', Board_No: 'b4' };
  const item = await game({ moves: ['d4', 'd5'], tags });
  const [lichess, chessCom] = await hrefsOf(item);
  assert.equal(asLichessReads(lichess), '[White "dr nyk 1"]\n[Black "Jan \\"e4\\" O\'Neil \\\\"]\n\nd4 d5');
  assert.equal(asChessComReads(chessCom), item.notation.trim());
});

test('a long game loses its clocks before its doubts, and a longer one gets no link', async () => {
  const timed = sheet.moves.map((san, ply) => ({ san, clockMs: 60_000, marks: ply === 5 ? ['doubtful'] : [] }));
  const { links, warnings } = await offerOf(reader, [await game({ moves: timed })]);
  const arrived = parsed(asLichessReads(links[0].href));
  assert.deepEqual(arrived.history(), sheet.moves);
  assert.deepEqual(
    arrived.getComments().map(({ comment }) => comment),
    ['doubtful'],
  );
  assert.match(asChessComReads(links[1].href), /%clk/);
  assert.match(warnings.join('\n'), /still has doubts.*\n.*Lichess leaves out clocks/);

  const [long, random] = [new Chess(), seeded(3)];
  while (long.moveNumber() <= 260) {
    const quiet = long.moves().filter((san) => !/[x#+]/.test(san));
    const moves = quiet.length > 0 ? quiet : long.moves();
    long.move(moves[Math.floor(random() * moves.length)]);
  }
  const tooLong = await offerOf(reader, [await game({ moves: long.history() })]);
  assert.equal(tooLong.links[0].href, undefined);
  assert.match(tooLong.warnings.join(), /too long for a link to Lichess. Download the PGN/);
  assert.deepEqual(parsed(asChessComReads(tooLong.links[1].href)).history(), long.history());
});

test('positions and games become one file of either kind, with their doubts, and a damaged one is named', async () => {
  const fen = '4k3/8/8/8/8/8/8/4K2R w K - 0 1';
  const items = [
    position(fen, { title: 'Puzzle 12', doubtful: ['e8', 'h1'] }),
    position('8/8/8', { title: 'Torn' }),
    await game({ moves: ['Nf3', { san: 'Nf6', marks: ['inferred'] }, 'd3'], tags: { White: 'Müller' } }),
  ];
  const offer = await offerOf(reader, items);
  assert.deepEqual([offer.title, offer.links], ['2 items', []]);
  assert.match(offer.fileName, /^items-\d{4}-\d\d-\d\d$/);
  assert.match(offer.warnings.join('\n'), /^Left out: “Torn”.*\n2 of these still have doubts/);
  const [first, second] = (await offer.pgn.text()).split(/\n(?=\[Event)/);
  assert.deepEqual([parsed(first).fen(), parsed(first).getHeaders().SetUp], [fen, '1']);
  assert.match(first, /\{doubtful: check e8, h1\}/);
  assert.equal(second, items[2].notation);

  const last = parsed(second).fen().split(' ').slice(0, 4).join(' ');
  assert.deepEqual((await writeAll(reader, items, 'epd')).texts, [
    '4k3/8/8/8/8/8/8/4K2R w K - c0 "doubtful: check e8, h1"; id "Puzzle 12";\n',
    `${last} c0 "doubtful"; fmvn 2; id "Game";\n`,
  ]);
  assert.equal((await offerOf(reader, [items[0], position(fen)])).text, `${fen}\n${fen}`);
  await assert.rejects(offerOf(reader, [items[1]]), { code: 'invalid-argument' });
  await assert.rejects(offerOf(reader, []), /nothing to send/);
});

test('a file is named by its game or its picture, in any script, and holds no path', async () => {
  const nameOf = async (item) => (await offerOf(reader, [item])).fileName;
  const named = (tags) => game({ moves: ['e4'], tags }).then(nameOf);
  assert.equal(await named({ Date: '2024-03-09', White: 'Müller, Jan', Black: 'गुकेश' }), '2024-03-09-Müller-Jan-गुकेश');
  assert.equal(await named({ White: '../../a\\b' }), 'a-b');
  assert.equal(await named({}), 'game');
  assert.ok(Buffer.byteLength(await named({ White: '丁'.repeat(200) })) <= 250);
  assert.equal(await nameOf(position('8/8/8/8/8/8/8/K6k w - - 0 1', { title: 'book.pdf, page 12' })), 'book-page-12');
});

test('a PGN that cannot be played through can still be saved', async () => {
  const offer = await offerOf(reader, [{ kind: 'game', title: 'Odd', notation: '1. e5 *' }]);
  assert.deepEqual([await offer.pgn.text(), offer.links], ['1. e5 *\n', []]);
  assert.match(offer.warnings.join(), /No link can be made/);
});
