// Times the readers of a board.
import { join } from 'node:path';
import { setLabels } from '../data.mjs';
import { decode } from '../engines.mjs';
import { root } from '../process.mjs';
import { pdfOfObjects, stream } from './files/pdf.mjs';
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

function pageOfText() {
  const line = "(The rook belongs behind the passed pawn, whoever may own it, and the king goes to the centre.) '";
  return pdfOfObjects([
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Count 1 /Kids [3 0 R] >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /Type 5 0 R >> >> >>',
    stream('', `BT /Type 11 Tf 13.5 TL 60 790 Td ${Array(52).fill(line).join('\n')} ET`),
    '<< /Type /Font /Subtype /Type1 /BaseFont /Times-Roman >>',
  ]);
}

/** @param {import('./rounds.mjs').Bench} bench */
export async function benchDiagram(bench) {
  const { reader, watch } = bench;
  const [screenshot, book] = [await sample('screenshot', 1280), await sample('book', 1280)];
  const text = new Blob([pageOfText()]);
  return printRounds(bench, async () => {
    await watch.time('readBoard, 1280-pixel RGBA screenshot', () => reader.readBoard(screenshot.pixels));
    await watch.time('readBoards, a page of four', () => reader.readBoards(book.pixels));
    await watch.time("readBook, a PDF's page of text", () => reader.readBook(text)[Symbol.asyncIterator]().next());
  });
}
