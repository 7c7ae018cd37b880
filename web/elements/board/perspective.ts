// Where the board's squares lie in a photo.
import type { Box, Corners, Point } from 'chesslens';
import { placeOf } from '../diagram/squares.js';
import type { Photo } from './position.js';

/** For each corner, twice the signed area of the triangle of the other three. */
function oppositeAreas({ a8, h8, h1, a1 }: Corners): [number, number, number, number] {
  const area = (a: Point, b: Point, c: Point) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  return [area(h8, h1, a1), area(h1, a1, a8), area(a1, a8, h8), area(a8, h8, h1)];
}

/** Whether the corners run anticlockwise. */
export const isMirrored = (corners: Corners): boolean => Math.max(...oppositeAreas(corners)) < 0;

/** Given these, the reader chooses which is a1. */
export const unnamed = ({ a8, h8, h1, a1 }: Corners): Point[] => [a8, h8, h1, a1];

/** Where a point of the board, in squares from a8's corner, lies in the photo. */
export function onPhoto(corners: Corners, [x, y]: Point): Point {
  // Each corner weighs as much as the triangle of the other three, which is what perspective asks.
  const areas = oppositeAreas(corners);
  const weighted: [Point, number][] = [
    [corners.a8, (8 - x) * (8 - y) * areas[0]],
    [corners.h8, x * (8 - y) * areas[1]],
    [corners.h1, x * y * areas[2]],
    [corners.a1, (8 - x) * y * areas[3]],
  ];
  const total = weighted.reduce((sum, [, weight]) => sum + weight, 0);
  const along = (axis: 0 | 1) => weighted.reduce((sum, [corner, weight]) => sum + corner[axis] * weight, 0) / total;
  return [along(0), along(1)];
}

/** The nine lines each way, as an SVG path. Corners that cross over have no grid, and give their outline. */
export function gridPath(corners: Corners): string {
  const areas = oppositeAreas(corners);
  if (Math.min(...areas) <= 0 && Math.max(...areas) >= 0) {
    return `M${[corners.a8, corners.h8, corners.h1, corners.a1].join('L')}z`;
  }
  const line = (from: Point, to: Point) => `M${onPhoto(corners, from)}L${onPhoto(corners, to)}`;
  return Array.from({ length: 9 }, (_, at) => line([at, 0], [at, 8]) + line([0, at], [8, at])).join('');
}

export function outlineOf(square: string, corners: Corners): Point[] {
  const [x, y] = placeOf(square);
  const points: Point[] = [
    [x, y],
    [x + 1, y],
    [x + 1, y + 1],
    [x, y + 1],
  ];
  return points.map((point) => onPhoto(corners, point));
}

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function middleOf(square: string, corners: Corners): Point {
  const [x, y] = placeOf(square);
  return onPhoto(corners, [x + 0.5, y + 0.5]);
}

/** Whether a square's middle, under new corners, is still inside the square as it lay under the old ones. */
export function staysPut(square: string, before: Corners, after: Corners): boolean {
  const [x, y] = placeOf(square);
  const now = middleOf(square, after);
  const from = (right: number, down: number) => distance(now, onPhoto(before, [x + 0.5 + right, y + 0.5 + down]));
  return from(0, 0) < Math.min(from(1, 0), from(-1, 0), from(0, 1), from(0, -1));
}

export function boundsOf(points: Point[], boxes: Box[] = []): Box {
  const xs = [...points.map(([x]) => x), ...boxes.flatMap((box) => [box[0], box[2]])];
  const ys = [...points.map(([, y]) => y), ...boxes.flatMap((box) => [box[1], box[3]])];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Whether the middle of the `other` board lies within this one's bounds. */
export function covers(corners: Corners, other: Corners): boolean {
  const [left, top, right, bottom] = boundsOf(Object.values(corners));
  const [x, y] = onPhoto(other, [4, 4]);
  return x > left && x < right && y > top && y < bottom;
}

/** The part of the photo that holds a box, with a `margin` that is a share of its width. */
export function framing([left, top, right, bottom]: Box, { width, height }: Photo, margin = 0.05): Box {
  const room = margin * (right - left);
  return [
    Math.max(0, left - room),
    Math.max(0, top - room),
    Math.min(width, right + room),
    Math.min(height, bottom + room),
  ];
}

/** How many quarter turns clockwise make the photo most like a diagram with White, or Black, at the bottom. */
export function turnsToMatch(corners: Corners, fromBlack = false): number {
  // No turn undoes a mirror, so there the ranks are matched and the files run backwards.
  const [a8, h8] = isMirrored(corners) ? [corners.h8, corners.a8] : [corners.a8, corners.h8];
  const [a1, h1] = isMirrored(corners) ? [corners.h1, corners.a1] : [corners.a1, corners.h1];
  const direction = (x: number, y: number): Point => [x / Math.hypot(x, y), y / Math.hypot(x, y)];
  const along = direction(h8[0] + h1[0] - a8[0] - a1[0], h8[1] + h1[1] - a8[1] - a1[1]);
  const down = direction(a1[0] + h1[0] - a8[0] - h8[0], a1[1] + h1[1] - a8[1] - h8[1]);
  // In perspective the ranks and the files are not at right angles, so each has a say.
  const angle = Math.atan2(along[1] - down[0], along[0] + down[1]);
  return (Math.round(-angle / (Math.PI / 2)) + (fromBlack ? 6 : 4)) % 4 || 0;
}

/** Where a box lies once the photo has been turned clockwise about its origin. */
export function turnedBox([left, top, right, bottom]: Box, turns: number): Box {
  return turns === 0 ? [left, top, right, bottom] : turnedBox([-bottom, left, -top, right], turns - 1);
}

export const viewBox = ([left, top, right, bottom]: Box, room = 0): string =>
  [left - room, top - room, right - left + 2 * room, bottom - top + 2 * room].join(' ');
