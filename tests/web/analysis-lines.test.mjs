// The analysis board's lines, its address, and its talk with the engine, with no browser, against chess.js.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Chess, DEFAULT_POSITION } from 'chess.js';
import { createReader } from 'chesslens';
import { build } from 'esbuild';
import { root } from '../../scripts/process.mjs';
import { site } from '../../scripts/site.mjs';
import { seeded, sheet } from '../fixtures/samples.mjs';

const names = ['address', 'analysis', 'score', 'uci'];
const contents = names.map((name) => `export * from './web/app/analysis/${name}.ts';`).join('');
const built = await build({ stdin: { contents, resolveDir: root }, bundle: true, format: 'esm', write: false });
const app = await import(`data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`);

const reader = await createReader();
after(() => reader.dispose());
const opened = (address) => app.openAnalysis(reader, app.subjectIn(new URLSearchParams(address.split('?')[1])));
const sansOf = (moves) => moves.map(({ san }) => san);
const withoutPassant = (fen) => fen.split(' ').toSpliced(3, 1).join(' ');

function played(moves, fen) {
  const game = new Chess(fen);
  for (const move of moves) game.move(move);
  return game;
}

async function tried(analysis, ...moves) {
  return app.withMoves(analysis, (await reader.describeGame({ startFen: app.fenOf(analysis), moves })).moves);
}

test('whatever is tried, the game stays, the address holds it all, and the engine is told the position on view', async () => {
  const [moves, random] = [sheet.moves.slice(0, 36), seeded(11)];
  const pick = (length) => Math.floor(random() * length);
  let analysis = await app.openAnalysis(reader, { fen: DEFAULT_POSITION, moves, doubtful: [3] });
  for (let step = 0; step < 80; step++) {
    const before = sansOf(analysis.line.slice(0, analysis.ply));
    const legal = played(before).moves();
    const choice = random();
    if (choice < 0.1) analysis = app.backInGame(analysis);
    else if (choice < 0.5 || legal.length === 0) analysis = { ...analysis, ply: pick(analysis.line.length + 1) };
    else {
      const move = legal[pick(legal.length)];
      analysis = await tried(analysis, move);
      assert.deepEqual(sansOf(analysis.line.slice(0, analysis.ply)), [...before, move]);
    }
    assert.deepEqual(sansOf(analysis.game), moves);
    assert.deepEqual(await opened(app.analysisAddress(app.subjectOf(analysis))), analysis);

    const onView = analysis.line.slice(0, analysis.ply);
    const expected = withoutPassant(played(sansOf(onView)).fen());
    assert.equal(withoutPassant(app.fenOf(analysis)), expected);
    const [, fen, history] = app
      .positionCommand(DEFAULT_POSITION, onView)
      .match(/^position fen (.+?)(?: moves (.+))?$/);
    assert.equal(withoutPassant(played(history?.split(' ') ?? [], fen).fen()), expected);
  }
});

test('the game’s own move keeps the rest of the game, and a doubt belongs to the game’s move alone', async () => {
  const moves = ['e4', 'e5', 'Nf3', 'Nc6'];
  const analysis = await app.openAnalysis(reader, { fen: DEFAULT_POSITION, moves, ply: 1, doubtful: [0, 1] });
  assert.equal(app.isTrying(await tried(analysis, 'e7-e5')), false);
  const sicilian = await tried(analysis, 'c5', 'Nc3');
  assert.deepEqual([sansOf(sicilian.line), sicilian.ply], [['e4', 'c5', 'Nc3'], 2]);
  assert.match((await app.sendableOf(reader, sicilian)).notation, /\n1\. e4 \{doubtful\} 1\.\.\. c5 2\. Nc3 \*/);
  assert.deepEqual(app.backInGame(sicilian), analysis);
});

test('an address that was cut or mistyped opens as far as it makes sense, or is refused', async () => {
  const odd = await opened('#analysis?moves=e4+e5&ply=99&from=77&tried=Nf3&doubtful=z9+-1+e4');
  assert.deepEqual([sansOf(odd.line), odd.ply, odd.doubtful], [['e4', 'e5', 'Nf3'], 3, ['e4']]);
  assert.equal((await opened('#analysis?moves=e4+e5&ply=-1')).ply, 2);
  await assert.rejects(opened('#analysis?moves=e4+e4'), { code: 'invalid-argument' });
  await assert.rejects(opened('#analysis?fen=rnbqkbnr/pppp'), { code: 'invalid-argument' });
  const illegal = await opened('#analysis?fen=8/8/8/8/8/8/8/K7&moves=Ka2');
  assert.deepEqual([illegal.start.faults, illegal.line], [['black-king'], []]);
});

const info = (depth, rank, score) =>
  `info depth ${depth} seldepth 21 multipv ${rank} score ${score} nodes 282247 nps 176957 hashfull 104 tbhits 0 time 1595 pv g8f6 b1c3`;

test('a score is given from White’s side, and a bound is no score', () => {
  const expected = { depth: 12, rank: 2, score: { unit: 'cp', value: 52 }, moves: ['g8f6', 'b1c3'] };
  assert.deepEqual(app.infoIn(info(12, 2, 'cp -52'), false), expected);
  for (const [score, isWhiteToMove, figure, words] of [
    ['cp 4', false, '0.0', 'About equal'],
    ['cp 126', true, '+1.3', 'White is better'],
    ['cp 126', false, '−1.3', 'Black is better'],
    ['cp -1296', true, '−13.0', 'Black is winning'],
    ['mate 3', false, '#−3', 'Black mates in 3'],
    ['mate -2', false, '#2', 'White mates in 2'],
  ]) {
    const read = app.infoIn(info(9, 1, score), isWhiteToMove).score;
    assert.deepEqual([app.figureOf(read), app.wordsFor(read)], [figure, words]);
    assert.equal(app.whiteShareOf(read) > 0.5, words.startsWith('White'));
  }
  for (const line of [info(9, 1, 'cp 40 lowerbound'), 'info depth 0 score mate 0', 'info depth 16 currmove e2e4', ''])
    assert.equal(app.infoIn(line, true), undefined);
});

test('lines of two depths are never ranked together', () => {
  const gathered = (...depths) =>
    depths.map((depth, index) => app.infoIn(info(depth, (index % 3) + 1, 'cp 0'), true)).reduce(app.withInfo, []);
  assert.equal(gathered(14, 14, 14).length, 3);
  assert.equal(gathered(15, 14, 14).length, 0);
  assert.equal(gathered(15, 15, 14, 15, 15, 15).length, 3);
});

const filesIn = (path) =>
  statSync(path).isFile() ? [path] : readdirSync(path).flatMap((name) => filesIn(join(path, name)));

test('Stockfish is on the site unchanged and with its terms, and none of it is in the package', () => {
  const original = (name) => readFileSync(join(root, 'node_modules/stockfish.js', name));
  const holdsEngine = (path) =>
    /stockfish/i.test(path.slice(root.length)) || readFileSync(path).includes('uci_command');
  const [terms, ...program] = filesIn(site).filter(holdsEngine).reverse();
  assert.ok(readFileSync(terms).equals(original('Copying.txt')));
  assert.equal(program.length, 2);
  for (const path of program) assert.ok(readFileSync(path).equals(original(path.match(/app.\w{12}.(.+)$/)[1])));

  const { files, dependencies, devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const packed = files.flatMap((pattern) =>
    filesIn(join(root, pattern.replace(/\*.*/, ''))).filter((path) => path.endsWith(pattern.split('*')[1] ?? '')),
  );
  assert.deepEqual(packed.filter(holdsEngine), []);
  assert.equal(dependencies['stockfish.js'], undefined);
  // The source that is named has to be that of the version that is shipped.
  for (const path of ['NOTICES.md', 'web/app/analysis/analysis-screen.ts'])
    assert.ok(readFileSync(join(root, path), 'utf8').includes(`/tree/v${devDependencies['stockfish.js']}`), path);
});
