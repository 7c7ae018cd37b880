// Times the readers of a board.
import { join } from 'node:path';
import { setLabels } from '../data.mjs';
import { decode } from '../engines.mjs';
import { root } from '../process.mjs';
import { bookOf } from './book.mjs';
import { refilmed, sample } from './pictures.mjs';
import { printRounds } from './rounds.mjs';

/** @param {import('./rounds.mjs').Bench} bench */
export function benchBoard(bench) {
  const { reader, engines, watch } = bench;
  return printRounds(bench, async (round) => {
    const picture = await sample(['club', 'wood', 'endgame'][round % 3], 1280);
    const engine = await engines.board();
    let last = performance.now();
    await engine.read([picture], {
      stageEnded(stage) {
        watch.round[stage] = performance.now() - last;
        last = performance.now();
      },
    });
    await watch.time('readBoard, 1280-pixel RGBA', () => reader.readBoard(picture.pixels));
    await watch.time('readOccupancy, 1280-pixel RGBA', () => reader.readOccupancy(picture.pixels));
  });
}

/** @param {import('./rounds.mjs').Bench} bench */
export async function benchViewfinder(bench) {
  const { reader, watch } = bench;
  const labels = setLabels(join(root, 'tests/fixtures/sweep'));
  const frames = await Promise.all(labels.map(({ path }) => decode(path, { width: 1280, height: 1280 })));
  return printRounds(bench, async (round) => {
    const [first, next] = [frames[round % 6].pixels, frames[(round % 6) + 4].pixels];
    const again = refilmed({ ...first, data: new Uint8ClampedArray(first.data) });
    const viewfinder = await reader.startViewfinder();
    await watch.time('the first frame, 1280-pixel RGBA', () => viewfinder.push(first, { timeMs: 0 }));
    await watch.time('a frame that is only tracked', () => viewfinder.push(again, { timeMs: 100 }));
    await watch.time('a frame from a new angle', () => viewfinder.push(next, { timeMs: 1000 }));
    await viewfinder.dispose();
  });
}

/** @param {import('./rounds.mjs').Bench} bench */
export async function benchDiagram(bench) {
  const { reader, watch } = bench;
  const [screenshot, book] = [await sample('screenshot', 1280), await sample('book', 1280)];
  const [text, captioned] = [await bookOf(['text']), await bookOf(['diagrams'])];
  return printRounds(bench, async () => {
    await watch.time('readBoard, 1280-pixel RGBA screenshot', () => reader.readBoard(screenshot.pixels));
    await watch.time('readBoards, a page of four', () => reader.readBoards(book.pixels));
    await watch.time("readBook, a PDF's page of four", () => reader.readBook(captioned)[Symbol.asyncIterator]().next());
    await watch.time("readBook, a PDF's page of text", () => reader.readBook(text)[Symbol.asyncIterator]().next());
  });
}
