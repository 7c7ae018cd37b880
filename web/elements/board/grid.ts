// The editor's diagram, which is a grid that the arrow keys move through, and the spare pieces.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { withCoordinates } from '../diagram/drawing.js';
import { drawPiece, pieceLetters, pieceName } from '../diagram/pieces.js';
import { isDark, placeOf, squaresFrom } from '../diagram/squares.js';
import { icon } from '../parts/icons.js';
import type { PieceDrag } from './drag.js';
import { type EditedPosition, openDoubts } from './position.js';
import type { Selection } from './selection.js';

export interface GridView {
  position: EditedPosition;
  selection: Selection;
  fromBlack: boolean;
  /** The one square that Tab leads to. A disabled grid has none. */
  tabStop: string | undefined;
  drag: PieceDrag;
  onFocus(square: string): void;
  onKey(event: KeyboardEvent, square: string): void;
}

/** The square that a key leads to, if it is one that moves. */
export function squareAfter(key: string, square: string, fromBlack: boolean): string | undefined {
  const [x, y] = placeOf(square, fromBlack);
  const steps: Record<string, number> = {
    ArrowLeft: x > 0 ? -1 : 0,
    ArrowRight: x < 7 ? 1 : 0,
    ArrowUp: y > 0 ? -8 : 0,
    ArrowDown: y < 7 ? 8 : 0,
    Home: -x,
    End: 7 - x,
  };
  const step = steps[key];
  return step === undefined ? undefined : squaresFrom(fromBlack)[8 * y + x + step];
}

export function drawGrid({ position, selection, fromBlack, tabStop, drag, onFocus, onKey }: GridView): TemplateResult {
  const [doubts, { carried }] = [openDoubts(position), drag];
  const drawCell = (square: string) => {
    const piece = position.pieces[square] ?? '';
    const [doubtful, picked, held] = [doubts.includes(square), square === selection.picked, square === selection.held];
    const [target, lifted] = [square === carried?.over, square === carried?.source.square];
    return html`<div role="gridcell" data-square=${square} tabindex=${square === tabStop ? 0 : -1}
      class=${classMap({ square: true, dark: isDark(square), doubtful, picked, held, target, lifted })}
      aria-label="${square}, ${pieceName(piece)}${doubtful ? ', doubtful' : ''}" aria-selected=${picked}
      @pointerdown=${(event: PointerEvent) => drag.press(event, { square, piece })}
      @click=${(event: MouseEvent) => drag.click(event, { square, piece })}
      @keydown=${(event: KeyboardEvent) => onKey(event, square)}
      @focus=${() => onFocus(square)}>${guard([piece], () => (piece ? drawPiece(piece) : nothing))}</div>`;
  };
  const squares = squaresFrom(fromBlack);
  const rows = Array.from(
    { length: 8 },
    (_, row) => html`<div role="row">${squares.slice(8 * row, 8 * row + 8).map(drawCell)}</div>`,
  );
  return withCoordinates(
    html`<div class="squares" role="grid" aria-label="Diagram" aria-describedby="keys" aria-disabled=${!tabStop}>${rows}</div>`,
    fromBlack,
  );
}

export function drawSpares({ selection, drag }: GridView): TemplateResult {
  const drawSpare = (piece: string) =>
    html`<button class="piece-button ${piece ? '' : 'eraser'}" aria-label=${piece ? pieceName(piece) : 'Remove'}
      title=${piece ? nothing : 'Remove'} aria-pressed=${piece === selection.brush}
      @pointerdown=${(event: PointerEvent) => drag.press(event, { piece })}
      @click=${(event: MouseEvent) => drag.click(event, { piece })}>${guard([], () => (piece ? drawPiece(piece) : icon('bin')))}</button>`;
  return html`<div class="spares" role="group" aria-label="Spare pieces">${[...pieceLetters, ''].map(drawSpare)}</div>`;
}
