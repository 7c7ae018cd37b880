// Scores one reading against its label. docs/measuring.md defines each figure.

/** @import { BoardReading, Box, Corners, Point } from 'chesslens' */
/** @import { Label } from '../../data.mjs' */

/** @param {string} fen @returns {string[]} 64 letters from a8, with '.' for an empty square */
export const squaresOf = (fen) => [...fen.replace(/ .*|\//g, '').replace(/\d/g, (run) => '.'.repeat(Number(run)))];

/** @param {number} index */
export const nameOf = (index) => `${'abcdefgh'[index % 8]}${8 - (index >> 3)}`;

/** @param {Corners} corners */
export const cornerList = ({ a8, h8, h1, a1 }) => [a8, h8, h1, a1];

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** For each quarter turn of the board, which square of the reading lies on each square of the label. */
const turns = [0, 1, 2, 3].map((count) =>
  Array.from({ length: 64 }, (_, index) => {
    let square = index;
    for (let turn = 0; turn < count; turn++) square = (square % 8) * 8 + 7 - (square >> 3);
    return square;
  }),
);

/** @param {string[]} from @param {string[]} to */
export function editDistance(from, to) {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const [index, letter] of from.entries()) {
    const next = [index + 1];
    for (const [column, other] of to.entries()) {
      next.push(Math.min(row[column] + Number(letter !== other), row[column + 1] + 1, next[column] + 1));
    }
    row = next;
  }
  return row[to.length];
}

/** @param {Box} a @param {Box} b */
export function overlap(a, b) {
  /** @param {number[]} box */
  const area = ([left, top, right, bottom]) => Math.max(0, right - left) * Math.max(0, bottom - top);
  const shared = area(a.map((value, side) => (side < 2 ? Math.max : Math.min)(value, b[side])));
  return shared / (area(a) + area(b) - shared);
}

/** Pairs boxes from the largest overlap down, whatever piece they name. @param {Box[]} truth @param {Box[]} read */
export function boxF1(truth, read) {
  const pairs = truth.flatMap((a) => read.map((b) => ({ a, b, iou: overlap(a, b) }))).filter(({ iou }) => iou >= 0.5);
  const taken = new Set();
  for (const { a, b } of pairs.sort((one, other) => other.iou - one.iou)) {
    if (!taken.has(a) && !taken.has(b)) taken.add(a).add(b);
  }
  return truth.length + read.length === 0 ? 1 : taken.size / (truth.length + read.length);
}

/**
 * The map from the picture to board units, through four corners in order round the board.
 * @param {Point[]} corners
 * @returns {(point: Point) => Point}
 */
export function toBoardUnits(corners) {
  /** @param {Point} a @param {Point} b @param {Point} point */
  const side = (a, b, point) => (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);
  const [p, q, r, s] = corners;
  // Barycentric coordinates in p, q, s, rescaled so that r lands on (8, 8).
  return (point) => {
    const x = side(s, p, point) / side(s, p, r);
    const y = side(p, q, point) / side(p, q, r);
    const w = x + y - side(q, s, point) / side(q, s, r);
    return [(8 * x) / w, (8 * y) / w];
  };
}

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The labelled corners, clockwise in the picture, so that their order says nothing of their names. @param {Label} label */
export function bareCorners(label) {
  const given = label.corners ? cornerList(label.corners) : label.corners_unordered;
  if (!given) return undefined;
  const [x, y] = [0, 1].map((axis) => sum(given.map((point) => point[axis])) / 4);
  return given.toSorted((a, b) => Math.atan2(a[1] - y, a[0] - x) - Math.atan2(b[1] - y, b[0] - x));
}

/** @param {Label} label @param {{ corners: Corners } | undefined} reading */
export function scoreCorners(label, reading) {
  const truth = bareCorners(label);
  if (!truth) return {};
  if (!reading) return { located: false };
  const inSquares = toBoardUnits(truth);
  const read = cornerList(reading.corners);
  const pairs = truth.map((corner) => [corner, read.toSorted((a, b) => distance(a, corner) - distance(b, corner))[0]]);
  return {
    located: pairs.every(([a, b]) => distance(inSquares(a), inSquares(b)) <= 0.25),
    cornerError: sum(pairs.map(([a, b]) => distance(a, b))) / 4 / Math.hypot(...label.size),
  };
}

/**
 * For each quarter turn, the reading as it lies on the label, and its mistakes under the reading's own names for the
 * squares. A suspect square is never a mistake.
 * @param {Label} label
 * @param {string[]} truth
 * @param {string[]} read
 */
export function compareTurned(label, truth, read) {
  const suspect = truth.map((_, index) => label.suspect_squares?.includes(nameOf(index)));
  const views = turns.map((turn) => turn.map((square, index) => (suspect[index] ? truth[index] : read[square])));
  const mistakes = views.map((view, turn) =>
    truth.flatMap((piece, index) =>
      view[index] === piece ? [] : { square: nameOf(turns[turn][index]), piece, read: view[index] },
    ),
  );
  return { views, mistakes };
}

/** @param {Label} label @param {{ box: Box }[]} [pieces] @returns {number | undefined} where boxes are labelled */
export const scoreBoxes = (label, pieces = []) =>
  label.boxes &&
  boxF1(
    label.boxes.map(({ box }) => box),
    pieces.map(({ box }) => box),
  );

/**
 * @param {Label} label
 * @param {BoardReading | undefined} reading undefined for a refusal, which reads as an empty board
 */
export function score(label, reading) {
  const truth = squaresOf(label.fen ?? '');
  const read = squaresOf(reading?.fen ?? '8/8/8/8/8/8/8/8');
  const { views, mistakes } = compareTurned(label, truth, read);
  const allowed = label.fen_frame === 'image' ? 4 : 1;
  const wrong = mistakes.toSorted((a, b) => a.length - b.length)[0];
  return {
    wrong,
    exact: mistakes.slice(0, allowed).some((list) => list.length === 0),
    edits: Math.min(...views.slice(0, allowed).map((view) => editDistance(truth, view))),
    countError: Math.abs(truth.filter((piece) => piece !== '.').length - (reading?.count ?? 0)),
    reliable: reading?.reliable ?? false,
    doubtful: reading?.doubtful.length ?? 0,
    wrongAndDoubtful: wrong.filter(({ square }) => reading?.doubtful.includes(square)).length,
    boxF1: scoreBoxes(label, reading?.pieces),
    ...scoreCorners(label, reading),
  };
}

/** @typedef {ReturnType<typeof score>} Score */

/**
 * Totals and means over the scores that have a figure. A mean is NaN where none has.
 * @template One
 * @param {One[]} scores
 */
export function figuresOver(scores) {
  /** @typedef {(score: One) => number | boolean | undefined} Pick */
  /** @param {Pick} pick */
  const values = (pick) =>
    scores
      .map(pick)
      .filter((value) => value !== undefined)
      .map(Number);
  /** @param {Pick} pick */
  const total = (pick) => sum(values(pick));
  /** @param {Pick} pick */
  const mean = (pick) => total(pick) / values(pick).length;
  return { total, mean };
}

/** @param {Score[]} scores */
export function summarise(scores) {
  const { total, mean } = figuresOver(scores);
  return {
    photos: scores.length,
    exact: total((one) => one.exact),
    wrongSquares: mean((one) => one.wrong.length),
    edits: mean((one) => one.edits),
    countError: mean((one) => one.countError),
    located: mean((one) => one.located),
    cornerError: mean((one) => one.cornerError),
    boxF1: mean((one) => one.boxF1),
    reliable: total((one) => one.reliable),
    misreads: total((one) => one.reliable && !one.exact),
    doubtful: mean((one) => one.doubtful),
    wrongInDoubtful: mean((one) => one.wrongAndDoubtful) / mean((one) => one.wrong.length),
  };
}
