// Times reading a scoresheet, correcting it and learning from it.
import { sample } from './pictures.mjs';
import { printRounds } from './rounds.mjs';

/** @param {import('./rounds.mjs').Bench} bench */
export function benchSheet(bench) {
  const { reader, engines, watch } = bench;
  return printRounds(bench, async () => {
    const picture = await sample('sheet', 2000);
    const engine = await engines.scoresheet();
    await watch.time('find and recognise the cells', () => engine.readPage(picture));
    const sheet = await watch.time('readScoresheet, 80 plies, 2000-pixel RGBA', () =>
      reader.readScoresheet(picture.pixels),
    );
    // The earlier the ply, the more there is to read again. A move that is only confirmed leaves nothing to read.
    const misread = await reader.correctScoresheet(sheet, { ply: 1, san: sheet.moves[1].alternatives[0] });
    await watch.time('correctScoresheet, at the second ply', () =>
      reader.correctScoresheet(misread, { ply: 1, san: sheet.moves[1].san }),
    );
    await watch.time('learnHandwriting, from that sheet', () => reader.learnHandwriting([sheet]));
  });
}
