// The photo, with the grid and the pieces' boxes drawn on it: whole, or cropped to one square.
import type { Box } from 'chesslens';
import { squareNames } from '../diagram.js';
import { svg } from '../elements.js';
import { boundsOf, gridPath, onPhoto, outlineOf, viewBox } from './perspective.js';
import { openDoubts, type Position, type Sight } from './position.js';

export interface Photo {
  blob: Blob;
  url: string;
  width: number;
  height: number;
}

/** Its `url` is to be revoked once it is no longer shown. */
export const shownPhoto = ({ blob, width, height }: Omit<Photo, 'url'>): Photo => ({
  blob,
  url: URL.createObjectURL(blob),
  width,
  height,
});

export const photoLayer = ({ url, width, height }: Photo): SVGElement => svg('image', { href: url, width, height });

/** The photo stays in place while it is the same one, so that it does not blink. */
function drawOn(picture: SVGElement, photo: Photo, frame: string, marks: SVGElement[]): void {
  if (picture.firstElementChild?.getAttribute('href') !== photo.url) {
    picture.replaceChildren(photoLayer(photo), svg('g', {}));
  }
  picture.setAttribute('viewBox', frame);
  picture.lastElementChild?.replaceChildren(...marks);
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

/** Each square and box carries its square's name, so that a tap on the photo can pick it. */
export function drawOverlay(
  overlay: SVGElement,
  photo: Photo,
  sight: Sight,
  position: Position,
  picked?: string,
): void {
  const frame = framing(boundsOf(Object.values(sight.corners), Object.values(sight.boxes)), photo);
  const unit = (frame[2] - frame[0]) / 30;
  const doubts = openDoubts(position);
  const marked = (kind: string, square: string) => ({
    class: `${kind}${doubts.includes(square) ? ' doubtful' : ''}${square === picked ? ' picked' : ''}`,
    'data-spot': square,
  });
  const squares = squareNames.map((square) =>
    svg('polygon', { ...marked('square', square), points: outlineOf(square, sight.corners).join(' ') }),
  );
  // A piece that stands nearer hides one that stands farther, so it takes the tap.
  const boxes = Object.entries(sight.boxes)
    .filter(([square]) => position.pieces[square])
    .sort(([, a], [, b]) => a[3] - b[3])
    .map(([square, [x, y, right, bottom]]) =>
      svg('rect', { ...marked('box', square), x, y, width: right - x, height: bottom - y, rx: unit / 4 }),
    );
  // Inside the corner, because a diagram may be cropped to its edge.
  const [x, y] = onPhoto(sight.corners, [0.25, 7.75]);
  drawOn(overlay, photo, viewBox(frame), [
    svg('path', { class: 'grid', d: gridPath(sight.corners) }),
    ...squares,
    ...boxes,
    svg('text', { x, y, 'font-size': 1.4 * unit }, 'a1'),
  ]);
}

export function drawCrop(crop: SVGElement, photo: Photo, { corners, boxes }: Sight, square: string): void {
  const outline = outlineOf(square, corners);
  const [left, top, right, bottom] = boundsOf(outline);
  const side = right - left;
  // A piece that the reader missed has no box, but needs the headroom.
  const piece = boxes[square] ?? [left, Math.min(top, bottom - 1.5 * side), right, bottom];
  drawOn(crop, photo, viewBox(boundsOf(outline, [piece]), 0.2 * side), [
    svg('polygon', { class: 'outline', points: outline.join(' ') }),
  ]);
}
