import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Chess } from 'chess.js';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { sheetLabels } from '../../scripts/data.mjs';
import { dist } from '../../scripts/package.mjs';
import { needsData, sheet as sample, wood } from '../fixtures/samples.mjs';

const reader = await createReader();
after(() => reader.dispose());
const sheet = await reader.readScoresheet(sample.path);
const sansOf = ({ moves }) => moves.map(({ san }) => san);
const asStored = (value) => JSON.parse(JSON.stringify(value));
const invalid = (message) => ({ code: 'invalid-argument', message });

test('the sample gives its game, as plain data and as PGN that replays', () => {
  assert.deepEqual([sansOf(sheet), sheet.language, sheet.warnings], [sample.moves, 'en', []]);
  assert.deepEqual(asStored(sheet), sheet);
  const game = new Chess();
  game.loadPgn(sheet.pgn, { strict: true });
  assert.deepEqual(game.history(), sample.moves);
});

test('a game of Chess960 is read with its castling, and the headings of its table are no moves', async () => {
  const fen = 'nbbqrkrn/pppppppp/8/8/8/8/PPPPPPPP/NBBQRKRN w KQkq - 0 1';
  const read = await reader.readScoresheet(new URL('../fixtures/chess960.png', import.meta.url), { fen });
  assert.equal(sansOf(read).join(' '), 'd4 d5 Nb3 Nb6 O-O O-O Ng3 Ng6 e4 dxe4 Nxe4 e5 dxe5 Nxe5 Bf4 Ng6');
  assert.match(read.pgn, /\[Variant "Chess960"\]/);
  assert.equal(
    read.moves[5].fen.split(' ').slice(0, 3).join(' '),
    '1bbqrrkn/ppp1pppp/1n6/3p4/3P4/1N6/PPP1PPPP/1BBQRRKN w -',
  );
});

test('a sheet turned any way, or enlarged, gives the same game and the same cells', async () => {
  const { width, height } = await sharp(sample.bytes).metadata();
  const [x, y] = sheet.moves[9].cell.quad[0];
  for (const [image, corner, scale = 1] of [
    [sharp(sample.bytes).rotate(90), [height - y, x]],
    [sharp(sample.bytes).rotate(180).png(), [width - x, height - y]],
    [sharp(sample.bytes).rotate(270).withMetadata({ orientation: 6 }), [x, y]],
    [
      sharp(sample.bytes)
        .resize(3 * width)
        .webp(),
      [3 * x, 3 * y],
      3,
    ],
  ]) {
    const read = await reader.readScoresheet(await image.toBuffer());
    assert.deepEqual(sansOf(read), sample.moves);
    const [readX, readY] = read.moves[9].cell.quad[0];
    assert.ok(Math.hypot(readX - corner[0], readY - corner[1]) < 12 * scale);
  }
});

test('a sheet that lies askew gives the same game', async () => {
  for (const degrees of [-25, 40]) {
    const askew = await sharp(sample.bytes).rotate(degrees, { background: 'tan' }).toBuffer();
    assert.deepEqual(sansOf(await reader.readScoresheet(askew)), sample.moves);
  }
});

test('a game runs on over a second page', async () => {
  const { width, height } = await sharp(sample.bytes).metadata();
  const cut = Math.round(sheet.moves[1].cell.quad[1][0]) + 4;
  const pages = [
    { left: 0, width: cut },
    { left: cut - 8, width: width - cut + 8 },
  ].map((part) =>
    sharp(sample.bytes)
      .extract({ ...part, top: 0, height })
      .toBuffer(),
  );
  const read = await reader.readScoresheet(await Promise.all(pages));
  assert.deepEqual([sansOf(read), read.moves[0].cell.page, read.moves.at(-1).cell.page], [sample.moves, 0, 1]);
});

test('a stored sheet is corrected by another reader, and is itself left alone', async () => {
  const [other, stored] = [await createReader(), asStored(sheet)];
  const san = sheet.moves[78].alternatives[0];
  const fixed = await other.correctScoresheet(stored, { ply: 78, san: ` ${san.toLowerCase()}! ` });
  assert.deepEqual(sansOf(fixed).slice(0, 79), [...sample.moves.slice(0, 78), san]);
  assert.deepEqual(fixed.corrections, [{ ply: 78, san }]);
  assert.deepEqual(sansOf(await other.correctScoresheet(fixed, { ply: 4, san: null })), sample.moves.slice(0, 4));
  assert.deepEqual(stored, sheet);
  await other.dispose();
});

test('a given language and position are kept to', async () => {
  const fen = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 7';
  const read = await reader.readScoresheet(sample.path, { language: 'EN-gb', fen });
  assert.equal(read.language, 'en');
  assert.ok(read.pgn.includes(`[FEN "${fen}"]\n\n7. ${sample.moves[0]}`));
});

test('a learned hand is JSON, grows with what is new, and reads its own sheet', async () => {
  const handwriting = asStored(await reader.learnHandwriting([sheet]));
  assert.deepEqual(await reader.learnHandwriting([sheet], handwriting), handwriting);
  const read = await reader.readScoresheet(sample.path, { handwriting });
  assert.deepEqual(sansOf(read), sample.moves);
  const sureness = ({ moves }) => moves.reduce((sum, { confidence }) => sum + confidence, 0);
  assert.ok(sureness(read) > sureness(sheet));
});

test('what version 1 of each format stored still opens', async () => {
  const [state, handwriting] = ['state', 'handwriting'].map((name) =>
    JSON.parse(readFileSync(new URL(`../fixtures/${name}-1.json`, import.meta.url))),
  );
  const fixed = await reader.correctScoresheet({ state }, { ply: 1, san: state.moves[1] });
  assert.deepEqual([sansOf(fixed), fixed.moves[state.confirmed - 1].confirmed], [state.moves, true]);
  assert.deepEqual((await reader.learnHandwriting([], handwriting)).texts, handwriting.texts);
  assert.deepEqual(sansOf(await reader.readScoresheet(sample.path, { handwriting })), sample.moves);
});

test('each mistake is named, and the reader works on', async () => {
  const wall = await sharp({ create: { width: 600, height: 800, channels: 3, background: 'white' } })
    .png()
    .toBuffer();
  for (const [call, failure] of [
    [() => reader.readScoresheet(wall), { code: 'no-scoresheet' }],
    [() => reader.readScoresheet(wood.path), { code: 'no-scoresheet' }],
    [() => reader.readScoresheet([sample.path, new Uint8Array(9)]), { code: 'unsupported-image', message: /^Page 2/ }],
    [() => reader.readScoresheet([]), invalid(/at least one/)],
    [() => reader.readScoresheet(Array(13).fill(sample.path)), { code: 'too-large' }],
    [() => reader.readScoresheet(sample.path, { language: 'tlh' }), invalid(/language must be one of/)],
    [() => reader.readScoresheet(sample.path, { fen: '8/8' }), invalid(/eight/)],
    [() => reader.readScoresheet(sample.path, { handwriting: { version: 2 } }), invalid(/newer/)],
    [() => reader.readScoresheet(sample.path, { signal: AbortSignal.abort() }), { name: 'AbortError' }],
    [() => reader.correctScoresheet(sheet, { ply: 0, san: 'Ke2' }), invalid(/not a legal move/)],
    [() => reader.correctScoresheet(sheet, { ply: 81, san: 'e4' }), invalid(/0 to 80/)],
    [() => reader.correctScoresheet(sheet, { ply: 0.5, san: 'e4' }), invalid(/whole/)],
    [() => reader.correctScoresheet({ state: { ...sheet.state, moves: 3 } }, { ply: 0, san: 'e4' }), invalid(/moves/)],
    [() => reader.learnHandwriting([{ state: { ...sheet.state, crops: 'AAAA' } }]), invalid(/damaged/)],
    [() => reader.learnHandwriting([]), invalid(/no written move/)],
  ]) {
    await assert.rejects(call, failure);
  }
  assert.equal((await reader.correctScoresheet(sheet, { ply: 0, san: sample.moves[0] })).moves.length, 80);
});

test('a blank form gives no moves', needsData, async () => {
  for (const { path } of sheetLabels().filter(({ blank }) => blank)) {
    const { moves, warnings } = await reader.readScoresheet(path);
    assert.deepEqual([moves, warnings], [[], ['no-moves']]);
  }
});

test("neither reader loads the other's models", async (context) => {
  for (const [what, absent] of Object.entries({ board: /finder|recogniser|moves/, scoresheet: /locator|squares/ })) {
    const assets = mkdtempSync(join(tmpdir(), 'chesslens-'));
    context.after(() => rmSync(assets, { recursive: true }));
    cpSync(join(dist, 'assets'), assets, { recursive: true, filter: (path) => !absent.test(path.slice(dist.length)) });
    const partial = await createReader({ assets });
    await partial.preload(what);
    await assert.rejects(partial.preload(what === 'board' ? 'scoresheet' : 'board'), { code: 'asset-load' });
    await partial.dispose();
  }
});
