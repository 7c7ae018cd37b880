// Scores the board reader on pictures that may mislead it: negatives, mirror images, a board under an arm, and forms.
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { markdownTable } from '../../table.mjs';
import { armPainter } from '../camera/painted-arm.mjs';
import { seededRandom } from '../seeded.mjs';
import { figuresOver, score } from './metrics.mjs';
import { allowRefusal, readAll } from './read.mjs';

/** @import { BoardWarning } from 'chesslens' */
/** @import { Label } from '../../data.mjs' */
/** @import { Result } from './read.mjs' */

// Their pieces are scattered, so that nothing but the coordinates could tell of a mirror.
const composedSets = ['jialinding', 'skalskip'];
const unaltered = 'as they are';

/** @param {Label[]} labels */
const ofGames = (labels) => labels.filter(({ set, fen }) => fen && !composedSets.includes(set));

/** @param {ReturnType<typeof sharp>} image */
async function pixelsOf(image) {
  const { data, info } = await sharp(await image.png({ compressionLevel: 0 }).toBuffer())
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data: new Uint8ClampedArray(data), width: info.width, height: info.height };
}

/**
 * @param {Label[]} labels
 * @param {(label: Label, index: number) => Promise<import('chesslens').Pixels>} alter
 * @returns {Promise<Result[]>}
 */
async function readAltered(labels, alter) {
  const reader = await createReader();
  const results = [];
  for (const [index, label] of labels.entries()) {
    const pixels = await alter(label, index);
    const readings = label.fens
      ? await reader.readBoards(pixels)
      : [await reader.readBoard(pixels).catch(allowRefusal)];
    for (const [board, fen] of (label.fens ?? [label.fen]).entries())
      results.push({ label, reading: readings[board], score: score({ ...label, fen }, readings[board]) });
  }
  await reader.dispose();
  return results;
}

/** @param {Record<string, Result[]>} groups @param {BoardWarning} warning */
function printTable(groups, warning) {
  const rows = Object.entries(groups).map(([pictures, results]) => {
    const { total } = figuresOver(results);
    const misreads = results.filter(({ score }) => score?.reliable && !score.exact);
    for (const { label } of misreads) console.log(`${pictures}: ${label.set}/${label.file} is reliable and wrong`);
    if (pictures === unaltered) {
      for (const { label, reading, score } of results.filter((one) => one.reading?.warnings.includes(warning)))
        console.log(
          `${label.set}/${label.file} warns ${reading?.warnings.join(', ')}, and is ${score?.exact ? 'exact' : 'wrong'}`,
        );
    }
    return {
      pictures,
      boards: results.length,
      exact: total(({ score }) => score?.exact),
      [`warn \`${warning}\``]: total(({ reading }) => reading?.warnings.includes(warning)),
      reliable: total(({ score }) => score?.reliable),
      misreads: misreads.length,
    };
  });
  console.log(`${markdownTable(rows)}\n`);
}

/** @param {Label[]} labels of diagrams */
export async function evaluateNight(labels) {
  const results = await readAltered(labels, ({ path }) =>
    pixelsOf(sharp(path).flatten({ background: 'white' }).negate()),
  );
  const ofKind = (/** @type {string} */ kind) => results.filter(({ label }) => label.set === kind);
  printTable({ 'print, inverted': ofKind('print'), 'screens, inverted': ofKind('screen') }, 'inverted');
}

/** @param {Label[]} labels of photos @param {string} seed */
export async function evaluateMisleading(labels, seed) {
  const plain = await readAll(ofGames(labels));
  const mirrored = await readAltered(ofGames(labels), ({ path }) => pixelsOf(sharp(path).flop()));
  printTable({ [unaltered]: plain, mirrored }, 'mirrored');

  const [paint, random] = [armPainter(seed), seededRandom(`${seed} piece`)];
  const readings = plain.flatMap(({ label, reading }) => (reading?.count ? { ...reading, label } : []));
  const covered = await readAltered(
    readings.map(({ label }) => label),
    async ({ path }, index) => {
      const { pieces, corners } = readings[index];
      const [left, top, right, bottom] = pieces[Math.floor(random() * pieces.length)].box;
      return paint(await pixelsOf(sharp(path)), corners, [(left + right) / 2, (top + bottom) / 2]);
    },
  );
  printTable({ [unaltered]: plain, 'an arm over a piece': covered }, 'covered');
}

/** @param {{ file: string, path: string }[]} sheets */
export async function evaluateForms(sheets) {
  const reader = await createReader();
  const totals = { scoresheets: sheets.length, refused: 0, 'an empty board': 0, 'with pieces': 0 };
  for (const { file, path } of sheets) {
    const reading = await reader.readBoard(path).catch(allowRefusal);
    if (reading?.count) console.log(`${file}: ${reading.fen}`);
    totals[reading ? (reading.count ? 'with pieces' : 'an empty board') : 'refused']++;
  }
  await reader.dispose();
  console.log(`${markdownTable([totals])}\n`);
}
