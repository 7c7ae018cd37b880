// The photo, with the grid and the pieces' boxes drawn on it.
import type { BoardReading, Corners, Point } from 'chesslens';
import { svg } from '../elements.js';

export interface ShownPhoto {
  url: string;
  width: number;
  height: number;
}

/** Where a point of the board, in squares from a8's corner, lies in the photo. */
export function onPhoto({ a8, h8, h1, a1 }: Corners, [x, y]: Point): Point {
  // Each corner weighs as much as the triangle of the other three, which is what perspective asks.
  const area = (a: Point, b: Point, c: Point) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  const weighted: [Point, number][] = [
    [a8, (8 - x) * (8 - y) * area(h8, h1, a1)],
    [h8, x * (8 - y) * area(h1, a1, a8)],
    [h1, x * y * area(a1, a8, h8)],
    [a1, (8 - x) * y * area(a8, h8, h1)],
  ];
  const total = weighted.reduce((sum, [, weight]) => sum + weight, 0);
  const along = (axis: 0 | 1) => weighted.reduce((sum, [corner, weight]) => sum + corner[axis] * weight, 0) / total;
  return [along(0), along(1)];
}

/** The part of the photo that holds the board and its pieces, with a little room. */
function framing({ corners, pieces }: BoardReading, photo: ShownPhoto): number[] {
  const points: number[][] = [
    ...Object.values(corners),
    ...pieces.flatMap(({ box }) => [box.slice(0, 2), box.slice(2)]),
  ];
  const [xs = [], ys = []] = [0, 1].map((axis) => points.map((point) => point[axis] ?? 0));
  const room = 0.1 * (Math.max(...xs) - Math.min(...xs));
  const [left, top] = [Math.max(0, Math.min(...xs) - room), Math.max(0, Math.min(...ys) - room)];
  return [
    left,
    top,
    Math.min(photo.width, Math.max(...xs) + room) - left,
    Math.min(photo.height, Math.max(...ys) + room) - top,
  ];
}

function marks({ corners, pieces, doubtful }: BoardReading, unit: number): SVGElement[] {
  const path = (...points: Point[]) => `M${points.map((point) => onPhoto(corners, point)).join('L')}`;
  const lines = Array.from({ length: 9 }, (_, line) => path([line, 0], [line, 8]) + path([0, line], [8, line]));
  const doubts = doubtful.map((square) => {
    const [x, y] = ['abcdefgh'.indexOf(square.charAt(0)), 8 - Number(square.charAt(1))];
    return svg('path', { class: 'doubt', d: `${path([x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1])}z` });
  });
  const boxes = pieces.map(({ square, box: [x, y, right, bottom] }) =>
    svg('rect', {
      class: doubtful.includes(square) ? 'box doubtful' : 'box',
      x,
      y,
      width: right - x,
      height: bottom - y,
      rx: unit / 4,
    }),
  );
  const [x, y] = onPhoto(corners, [-0.15, 8.15]);
  return [
    svg('path', { class: 'grid', d: lines.join('') }),
    ...doubts,
    ...boxes,
    svg('text', { x, y, 'font-size': 1.2 * unit }, 'a1'),
  ];
}

export function drawOverlay(overlay: SVGElement, photo: ShownPhoto, reading: BoardReading): void {
  const frame = framing(reading, photo);
  overlay.setAttribute('viewBox', frame.join(' '));
  overlay.replaceChildren(
    svg('image', { href: photo.url, width: photo.width, height: photo.height }),
    ...marks(reading, (frame[2] ?? 0) / 30),
  );
}
