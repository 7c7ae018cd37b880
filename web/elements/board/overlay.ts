// The photo, with the grid and the pieces' boxes drawn on it: whole, or cropped to one square.
import { html, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { squareNames } from '../diagram/squares.js';
import { boundsOf, framing, gridPath, onPhoto, outlineOf, turnedBox, viewBox } from './perspective.js';
import { photoUrl } from './photo-url.js';
import { type EditedPosition, openDoubts, type Photo, type Reading } from './position.js';

export interface PhotoView {
  photo: Photo;
  reading: Reading;
  position: EditedPosition;
  /** Quarter turns clockwise. */
  turns: number;
}

const drawTurned = ({ photo, turns }: PhotoView, marks: TemplateResult) =>
  svg`<g transform="rotate(${90 * turns})">
    <image href=${photoUrl(photo.blob)} width=${photo.width} height=${photo.height} />${marks}
  </g>`;

export function drawOverlay(view: PhotoView, pick: (event: MouseEvent, square: string) => void): TemplateResult {
  const { photo, reading, position, turns } = view;
  const { corners } = reading;
  const frame = framing(boundsOf(Object.values(corners), Object.values(reading.boxes)), photo);
  const unit = (frame[2] - frame[0]) / 30;
  const doubts = openDoubts(position);
  const marked = (kind: string, square: string) => classMap({ [kind]: true, doubtful: doubts.includes(square) });
  const outlines = squareNames.map(
    (
      square,
    ) => svg`<polygon class=${marked('spot', square)} data-spot=${square} points=${outlineOf(square, corners).join(' ')}
      @click=${(event: MouseEvent) => pick(event, square)} />`,
  );
  // A piece that stands nearer hides one that stands farther, so it takes the tap.
  const boxes = Object.entries(reading.boxes)
    .filter(([square]) => position.pieces[square])
    .sort(([, a], [, b]) => a[3] - b[3])
    .map(
      ([square, [x, y, right, bottom]]) => svg`<rect class=${marked('box', square)} data-spot=${square}
        x=${x} y=${y} width=${right - x} height=${bottom - y} rx=${unit / 4} @click=${(event: MouseEvent) => pick(event, square)} />`,
    );
  // Inside the corner, because a diagram may be cropped to its edge.
  const [x, y] = onPhoto(corners, [0.3, 7.7]);
  const marks = svg`<path class="grid" d=${gridPath(corners)} />${outlines}${boxes}
    <text transform="translate(${x} ${y}) rotate(${-90 * turns})" font-size=${1.4 * unit}>a1</text>`;
  return html`<svg class="overlay marked" role="img" aria-label="Your photo, with the grid and the pieces that were found"
    viewBox=${viewBox(turnedBox(frame, turns))}>${drawTurned(view, marks)}</svg>`;
}

export function drawCrop(view: PhotoView, square: string): TemplateResult {
  const outline = outlineOf(square, view.reading.corners);
  const [left, top, right, bottom] = boundsOf(outline);
  const side = right - left;
  // A piece that the reader missed has no box, but needs the headroom.
  const piece = view.reading.boxes[square] ?? [left, Math.min(top, bottom - 1.5 * side), right, bottom];
  return html`<svg class="crop marked" role="img" aria-label="${square} in your photo"
    viewBox=${viewBox(turnedBox(boundsOf(outline, [piece]), view.turns), 0.2 * side)}>
    ${drawTurned(view, svg`<polygon class="outline" points=${outline.join(' ')} />`)}
  </svg>`;
}
