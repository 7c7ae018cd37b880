// A portion of a book's diagrams, with the ways to the others. It goes with grid.css.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { icon } from '../../elements/parts/icons.js';
import { type Diagram, keyOf } from './diagram.js';
import type { Corrections } from './edited-book.js';
import { drawTile, type TileActions } from './tile.js';

// A diagram is some 150 shapes. This many fill whole rows of two, three, four or six.
export const portionSize = 24;

export interface Grid extends TileActions {
  order: readonly Diagram[];
  corrections: Corrections;
  /** From 0. */
  portion: number;
  /** Whether the doubtful come first. */
  isSorted: boolean;
  showPortion(portion: number): void;
  sort(): void;
  /** A finger, the mouse or the focus has come into the grid. */
  hold(): void;
}

function drawPortions({ order: { length }, portion, showPortion }: Grid): TemplateResult {
  const portions = Math.ceil(length / portionSize);
  function drawOption(_: unknown, index: number): TemplateResult {
    const [first, last] = [index * portionSize + 1, Math.min(length, (index + 1) * portionSize)];
    return html`<option .selected=${index === portion}>${first}–${last} of ${length}</option>`;
  }
  function drawArrow(name: 'back' | 'on', label: string, to: number): TemplateResult {
    const exists = to >= 0 && to < portions;
    return html`<button class="button sign plain" data-repeats aria-label=${label} title=${label} aria-disabled=${!exists}
      @click=${() => exists && showPortion(to)}>${icon(name)}</button>`;
  }
  const choose = ({ target }: Event) => showPortion((target as HTMLSelectElement).selectedIndex);
  return html`${drawArrow('back', 'Earlier diagrams', portion - 1)}
    <select class="field" aria-label="Diagrams on view" @change=${choose}>${Array.from({ length: portions }, drawOption)}</select>
    ${drawArrow('on', 'Later diagrams', portion + 1)}`;
}

export function drawGrid(grid: Grid): TemplateResult | typeof nothing {
  const { order, corrections, portion, isSorted, hold } = grid;
  if (order.length === 0) return nothing;
  const end = (portion + 1) * portionSize;
  const tiles = repeat(order.slice(end - portionSize, end), keyOf, (diagram) => {
    const correction = corrections[keyOf(diagram)];
    return guard([diagram, correction], () => drawTile(diagram, correction, grid));
  });
  const more = html`<button class="button more" @click=${() => grid.showPortion(portion + 1)}>The next diagrams</button>`;
  return html`<div class="portions">
      ${order.length > portionSize ? drawPortions(grid) : nothing}
      <button class="button plain sort" aria-disabled=${isSorted} @click=${grid.sort}>Doubtful first</button>
    </div>
    <ul class="grid" aria-label="Diagrams" @pointerdown=${hold} @pointermove=${hold} @focusin=${hold}>${tiles}</ul>
    ${order.length > end ? more : nothing}`;
}
