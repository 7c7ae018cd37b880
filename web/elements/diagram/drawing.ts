// The parts of a diagram. They go with diagram.css.
import { html, svg, type TemplateResult } from 'lit';
import { pieceName, pieceShape } from './pieces.js';
import { piecesIn, placeOf } from './squares.js';

export interface Arrow {
  from: string;
  to: string;
  /** From 0 to 1. The heavier is wider and darker. */
  weight: number;
}

/** Puts coordinates beside the `.squares`, where no piece can cover them. */
export function withCoordinates(squares: TemplateResult, fromBlack: boolean): TemplateResult {
  const signs = (text: string) => (fromBlack ? [...text].reverse() : [...text]).map((sign) => html`<i>${sign}</i>`);
  return html`<div class="diagram">
    <div class="ranks" aria-hidden="true">${signs('87654321')}</div>
    ${squares}
    <div class="files" aria-hidden="true">${signs('abcdefgh')}</div>
  </div>`;
}

/** For a screen reader. */
export function describeDiagram(fen: string): string {
  const listed = Object.entries(piecesIn(fen)).map(([square, piece]) => `${pieceName(piece)} on ${square}`);
  return `Diagram: ${listed.join(', ') || 'an empty board'}`;
}

const darkSquares = Array.from({ length: 8 }, (_, rank) => `M${rank % 2 ? 0 : 40} ${rank * 40 + 20}H320`).join('');

/** A small picture for a list, hidden from screen readers. The `marked` squares get a `rect`. */
export function thumbnailOf(bySquare: Record<string, string>, marked: readonly string[] = []): TemplateResult {
  const marks = marked.map((square) => {
    const [x, y] = placeOf(square);
    return svg`<rect x=${x * 40} y=${y * 40} width="40" height="40" />`;
  });
  const pieces = Object.entries(bySquare).map(([square, piece]) => {
    const [x, y] = placeOf(square);
    return svg`<g transform="translate(${x * 40} ${y * 40})">${pieceShape(piece)}</g>`;
  });
  return html`<svg class="thumbnail" viewBox="0 0 320 320" aria-hidden="true"><path class="dark" d=${darkSquares} />${marks}${pieces}</svg>`;
}

export const thumbnail = (fen: string): TemplateResult => thumbnailOf(piecesIn(fen));

export function drawArrows(arrows: readonly Arrow[], fromBlack: boolean): TemplateResult {
  const drawn = arrows.toReversed().map(({ from, to, weight }) => {
    const [[x, y], [toX, toY]] = [placeOf(from, fromBlack), placeOf(to, fromBlack)];
    const [length, degrees] = [Math.hypot(toX - x, toY - y), (Math.atan2(toY - y, toX - x) * 180) / Math.PI];
    const half = 0.04 + 0.06 * weight;
    const neck = length - half * 5;
    return svg`<path data-arrow=${from + to} opacity=${0.35 + 0.5 * weight}
      transform="translate(${x + 0.5} ${y + 0.5}) rotate(${degrees})"
      d="M.2 ${-half}H${neck}V${-3 * half}L${length} 0 ${neck} ${3 * half}V${half}H.2z" />`;
  });
  return html`<svg class="arrows" viewBox="0 0 8 8" aria-hidden="true">${drawn}</svg>`;
}
