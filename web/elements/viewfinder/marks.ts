// The grid on the camera's picture, with a tick on each square that is sure and a question mark on the others.
import type { Corners } from 'chesslens';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { boundsOf, gridPath, middleOf, outlineOf } from '../board/perspective.js';
import { doubtsToAsk } from '../board/with-reading.js';
import { squareNames } from '../diagram/squares.js';
import type { ScanView } from './scan-view.js';

const tick = 'M-.2 0-.06.15.2-.16';

function drawSquare(square: string, corners: Corners, isSure: boolean): TemplateResult {
  const outline = outlineOf(square, corners);
  const [left, top, right, bottom] = boundsOf(outline);
  const place = `translate(${middleOf(square, corners)}) scale(${Math.min(right - left, bottom - top)})`;
  return svg`<g class=${isSure ? 'sure' : 'unsure'}>
    <polygon points=${outline.join(' ')} />
    ${isSure ? svg`<path d=${tick} transform=${place} />` : svg`<text transform="${place} scale(.04)">?</text>`}
  </g>`;
}

export function drawMarks({ size, corners, board, isInFrame }: ScanView): TemplateResult | typeof nothing {
  if (!size || !corners) return nothing;
  const doubts = board && isInFrame ? doubtsToAsk(board) : undefined;
  return html`<svg class="marked" viewBox="0 0 ${size.width} ${size.height}" aria-hidden="true">
    ${doubts ? squareNames.map((square) => drawSquare(square, corners, !doubts.includes(square))) : nothing}
    <path class="grid" d=${gridPath(corners)} />
  </svg>`;
}
