// Where the recorder takes the board to be, drawn over the picture.
import type { Corners } from 'chesslens';
import { html, type TemplateResult } from 'lit';
import { gridPath, middleOf } from '../../elements/board/perspective.js';

export function drawOutline(corners: Corners, { width, height }: HTMLCanvasElement): TemplateResult {
  const { a8, h8, h1, a1 } = corners;
  const [x, y] = middleOf('a1', corners);
  return html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <path d=${gridPath(corners)} />
    <polygon points=${[a8, h8, h1, a1].join(' ')} />
    <text x=${x} y=${y} font-size=${Math.max(width, height) / 18}>a1</text>
  </svg>`;
}
