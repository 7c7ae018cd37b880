// Times the readers of a board.
import { sample } from './pictures.mjs';
import { printRounds } from './rounds.mjs';

/** @param {import('./rounds.mjs').Bench} bench */
export function benchBoard(bench) {
  const { reader, engines, watch } = bench;
  return printRounds(bench, async (round) => {
    const picture = await sample(['club', 'wood', 'endgame'][round % 3], 1280);
    const engine = await engines.board();
    let last = performance.now();
    await engine.read(picture, {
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
export async function benchDiagram(bench) {
  const { reader, watch } = bench;
  const [screenshot, book] = [await sample('screenshot', 1280), await sample('book', 1280)];
  return printRounds(bench, async () => {
    await watch.time('readBoard, 1280-pixel RGBA screenshot', () => reader.readBoard(screenshot.pixels));
    await watch.time('readBoards, a page of four', () => reader.readBoards(book.pixels));
  });
}
