// Paints a flat arm over a frame.
import sharp from 'sharp';
import { distance } from '../boards/metrics.mjs';
import { seededRandom } from '../seeded.mjs';
import { pointOn } from './board-point.mjs';

/** @import { Corners, Point } from 'chesslens' */
/** @typedef {{ data: Uint8ClampedArray, width: number, height: number }} Pixels */

const [palestSkin, darkestSkin] = [
  [240, 200, 175],
  [85, 55, 40],
];

/**
 * An arm that lies along the x axis with its palm at the origin, in squares.
 * @param {() => number} random
 */
function armShape(random) {
  const tone = random();
  const skin = `rgb(${palestSkin.map((pale, channel) => Math.round(pale + tone * (darkestSkin[channel] - pale)))})`;
  const sleeve = `hsl(${Math.round(360 * random())},${Math.round(70 * random())}%,${Math.round(5 + 90 * random())}%)`;
  const [width, cuff] = [1.1 + random(), 1.2 + 6 * random()];
  const fingers = [-0.55, -0.18, 0.18, 0.55].map((y) => `M0 ${y}L${-1.2 - 0.5 * random()} ${1.3 * y}`).join('');
  return `<path d="M0.3 0.5H30" stroke="black" stroke-opacity="${0.35 * random()}" stroke-width="${1.3 * width}"/>
    <path d="${fingers}M0.4 0.5L-0.4 1.3" stroke="${skin}" stroke-width="0.33"/>
    <ellipse rx="1" ry="0.8" fill="${skin}"/>
    <path d="M0.6 0H30" stroke="${skin}" stroke-width="${width}"/>
    <path d="M${cuff} 0H30" stroke="${sleeve}" stroke-width="${1.25 * width}" stroke-linecap="butt"/>`;
}

/**
 * Unless its `palm` is given, the hand is anywhere but on the outermost squares, and the arm comes from any side.
 * @param {Pixels} pixels
 * @param {Corners} corners
 * @param {() => number} random
 * @param {number[]} palm
 * @returns {Promise<Pixels>}
 */
async function withArm(
  { data, width, height },
  corners,
  random,
  palm = pointOn(corners, 1 + 6 * random(), 1 + 6 * random()),
) {
  const squarePixels = (distance(corners.a8, corners.h1) + distance(corners.h8, corners.a1)) / (16 * Math.SQRT2);
  const arm = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" stroke-linecap="round" fill="none">
    <g transform="translate(${palm}) rotate(${360 * random()}) scale(${squarePixels})">${armShape(random)}</g></svg>`;
  const painted = await sharp(data, { raw: { width, height, channels: 4 } })
    .composite([{ input: Buffer.from(arm) }])
    .raw()
    .toBuffer();
  return { data: new Uint8ClampedArray(painted), width, height };
}

/** Paints another arm at each call, and the same run of arms for the same seed. @param {string} seed */
export function armPainter(seed) {
  const random = seededRandom(seed);
  return (
    /** @type {Pixels} */ pixels,
    /** @type {Corners} */ corners,
    /** @type {Point | undefined} */ palm = undefined,
  ) => withArm(pixels, corners, random, palm);
}
