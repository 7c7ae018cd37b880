// npm run label: gives the photos of boards/more the corners and squares that training needs, in models/train/more.jsonl.
// A piece takes the name of its source's box. Without boxes, a square is kept if the photo and its mirror image agree.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createReader } from 'chesslens';
import sharp from 'sharp';
import { boardLabels, dataFolder } from './data.mjs';
import { cornerList, nameOf, overlap, squaresOf, sum, toBoardUnits } from './evaluate/boards/metrics.mjs';
import { allowRefusal } from './evaluate/boards/read.mjs';
import { root } from './process.mjs';

/** @import { BoardReading, Box, Point } from 'chesslens' */

const unknown = '?';
const leastOverlap = 0.45;
const leastProbability = 0.8;
const mostShareUnknown = 0.25;

/** 1 for White, -1 for Black and 0 for no piece. @param {string} sign */
const sideOf = (sign) => Number(sign !== sign.toLowerCase()) - Number(sign !== sign.toUpperCase());

/** @param {string} sign */
const ofOtherSide = (sign) => (sideOf(sign) > 0 ? sign.toLowerCase() : sign.toUpperCase());

/** @param {BoardReading} reading @param {{ piece: string, box: Box }[]} boxes */
function byBoxes({ fen, pieces, corners }, boxes) {
  /** @type {string[]} */
  const squares = squaresOf(fen).map((piece) => (piece === '.' ? '.' : unknown));
  const inSquares = toBoardUnits(cornerList(corners));
  for (const { piece, box } of boxes) {
    const [best] = pieces.toSorted((one, other) => overlap(other.box, box) - overlap(one.box, box));
    if (best && overlap(best.box, box) >= leastOverlap) {
      squares[squares.findIndex((_, index) => nameOf(index) === best.square)] = piece;
      continue;
    }
    // A piece that was missed stands somewhere under its box.
    for (const down of [0.25, 0.5, 0.75, 0.95]) {
      const [x, y] = inSquares([(box[0] + box[2]) / 2, box[1] + down * (box[3] - box[1])]).map(Math.floor);
      if (x >= 0 && x < 8 && squares[8 * y + x] === '.') squares[8 * y + x] = unknown;
    }
  }
  // A source may call its darker side White.
  const read = squaresOf(fen);
  const agreements = squares.map((piece, index) => (piece === unknown ? 0 : sideOf(piece) * sideOf(read[index])));
  return sum(agreements) >= 0 ? squares : squares.map(ofOtherSide);
}

/** @param {BoardReading} reading @param {BoardReading} inMirror whose files run the other way */
const byAgreement = (reading, inMirror) =>
  squaresOf(reading.fen).map((piece, index) => {
    const isSure = reading.candidates[nameOf(index)][0].probability >= leastProbability;
    return isSure && squaresOf(inMirror.fen)[index ^ 7] === piece ? piece : unknown;
  });

const reader = await createReader();
const rows = [];
for (const { set, file, path, boxes } of boardLabels(join(dataFolder, 'boards/more'))) {
  if (set.endsWith('_pieces')) continue;
  const reading = await reader.readBoard(path).catch(allowRefusal);
  const isUnfit = (/** @type {string} */ warning) => ['grid-uncertain', 'mirrored'].includes(warning);
  if (!reading || reading.diagram || reading.warnings.some(isUnfit)) continue;
  if (!boxes && reading.warnings.some((warning) => ['sides-guessed', 'illegal-position'].includes(warning))) continue;
  const { data, info } = await sharp(path).flop().toBuffer({ resolveWithObject: true });
  const [h8, a8, a1, h1] = cornerList(reading.corners).map(([x, y]) => /** @type {Point} */ ([info.width - x, y]));
  const squares = boxes
    ? byBoxes(reading, boxes)
    : byAgreement(reading, await reader.readBoard(data, { corners: { a8, h8, h1, a1 } }));
  // Where much is in doubt, what is sure is often wrong too.
  if (!boxes && squares.filter((sign) => sign === unknown).length > mostShareUnknown * reading.count) continue;
  const corners = cornerList(reading.corners).map((point) => point.map((value) => Number(value.toFixed(1))));
  rows.push(JSON.stringify({ file: `${set}/${file}`, corners, squares: squares.join('') }));
}
await reader.dispose();
writeFileSync(join(root, 'models/train/more.jsonl'), `${rows.join('\n')}\n`);
console.log(`${rows.length} photos are labelled.`);
