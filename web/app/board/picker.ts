// The dialog in which the player picks one of a picture's boards.
import type { Box, Corners } from 'chesslens';
import { html, LitElement, type TemplateResult } from 'lit';
import { boundsOf, framing, viewBox } from '../../elements/board/perspective.js';
import { photoUrl } from '../../elements/board/photo-url.js';
import type { Photo } from '../../elements/board/position.js';
import wholeScreen from '../../elements/board/whole-screen.css';
import controls from '../../elements/parts/controls.css';
import { define, emit } from '../../elements/parts/element.js';
import styles from './picker.css';

// Round all the boards, as a share of their width: room for the captions by which the player knows them.
const margin = 0.1;
const steps: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** As the CSS `inset` of the box within the frame. */
function insetOf(box: Box, [left, top, right, bottom]: Box): string {
  const [width, height] = [right - left, bottom - top];
  const shares = [
    (box[1] - top) / height,
    (right - box[2]) / width,
    (bottom - box[3]) / height,
    (box[0] - left) / width,
  ];
  return shares.map((share) => `${100 * Math.max(0, share)}%`).join(' ');
}

/** It opens when it is drawn, and sends `picked` when it closes, with a board's index unless it was cancelled. */
class BoardPicker extends LitElement {
  static override styles = [controls, wholeScreen, styles];

  declare photo: Photo;
  /** In reading order, which the arrow keys follow. */
  declare boards: Corners[];
  declare current: number;

  #focus(index: number): void {
    [...this.renderRoot.querySelectorAll<HTMLElement>('.spot')].at(index % this.boards.length)?.focus();
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
    this.#focus(this.current);
  }

  #drawSpot(box: Box, index: number, frame: Box): TemplateResult {
    const move = (event: KeyboardEvent) => {
      const step = steps[event.key];
      if (!step) return;
      event.preventDefault();
      this.#focus(index + step);
    };
    return html`<button class="spot" value=${index} aria-label="Board ${index + 1}" aria-current=${index === this.current}
      .style=${`inset:${insetOf(box, frame)}`} @keydown=${move}><span>${index + 1}</span></button>`;
  }

  override render(): TemplateResult {
    const { blob, width, height } = this.photo;
    const boxes = this.boards.map((corners) => boundsOf(Object.values(corners)));
    const frame = framing(boundsOf([], boxes), this.photo, margin);
    const close = ({ target }: Event) => {
      const { returnValue } = target as HTMLDialogElement;
      emit(this, 'picked', returnValue ? Number(returnValue) : null);
    };
    return html`<dialog class="whole-screen" aria-labelledby="title" @close=${close}>
      <h2 id="title">Choose a board</h2>
      <p>Each one keeps your corrections.</p>
      <div class="room">
        <form class="stage" method="dialog" .style=${`--shape:${(frame[2] - frame[0]) / (frame[3] - frame[1])}`}>
          <svg role="img" aria-label="The whole picture" viewBox=${viewBox(frame)}>
            <image href=${photoUrl(blob)} width=${width} height=${height} />
          </svg>
          ${boxes.map((box, index) => this.#drawSpot(box, index, frame))}
        </form>
      </div>
      <form class="cancel" method="dialog"><button class="button" value="">Cancel</button></form>
    </dialog>`;
  }
}

define('app-board-picker', BoardPicker);
