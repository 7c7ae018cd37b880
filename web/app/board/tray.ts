// The row of tiles by which the player goes from one board to another.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { boundsOf, framing } from '../../elements/board/perspective.js';
import { isTurnOpen, openDoubts, type Photo, type Reading } from '../../elements/board/position.js';
import controls from '../../elements/parts/controls.css';
import { define, emit } from '../../elements/parts/element.js';
import { drawIcon } from '../../elements/parts/icons.js';
import { nameOf, type OpenBoard, photoOf } from './open-board.js';
import styles from './tray.css';

const thumbnailPixels = 128;
const boardIcon = 'M4 4h16v16H4zM12 4v16M4 12h16';

/** An <img> would keep the whole photo decoded, for each tile. A diagram is cut out, since a page may have several. */
function thumbnail(photo: Photo, diagram: Reading | undefined): HTMLCanvasElement {
  const [left, top, right, bottom] = diagram
    ? framing(boundsOf(Object.values(diagram.corners)), photo, 0.05)
    : [0, 0, photo.width, photo.height];
  const [width, height] = [Math.max(1, right - left), Math.max(1, bottom - top)];
  const scale = thumbnailPixels / Math.min(width, height);
  const size = { resizeWidth: Math.round(width * scale), resizeHeight: Math.round(height * scale) };
  const canvas = Object.assign(document.createElement('canvas'), {
    width: size.resizeWidth,
    height: size.resizeHeight,
  });
  createImageBitmap(photo.blob, left, top, width, height, { ...size, resizeQuality: 'medium' }).then(
    (bitmap) => canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap),
    () => undefined,
  );
  return canvas;
}

function statusOf({ state, failure }: OpenBoard): { look: string; words: string; badge?: string } {
  if (failure) return { look: 'failed', words: 'not read', badge: '!' };
  if (!state) return { look: 'waiting', words: 'waiting to be read' };
  const doubts = openDoubts(state.position).length;
  if (doubts > 0) return { look: 'doubtful', words: `${doubts} to check`, badge: String(doubts) };
  return isTurnOpen(state.position)
    ? { look: 'doubtful', words: 'side to move not chosen', badge: '?' }
    : { look: 'read', words: 'no doubtful square' };
}

/** It sends `show` with the id of a board. */
class Tray extends LitElement {
  static override styles = [controls, styles];
  static override properties = { boards: { attribute: false }, current: {} };

  declare boards: readonly OpenBoard[];
  declare current: string | undefined;

  override updated(changed: PropertyValues): void {
    if (!changed.has('current') && changed.get('boards')?.length === this.boards.length) return;
    // Measuring now would lay the page out in the same task that has just drawn a reading.
    requestAnimationFrame(() => {
      const tile = this.renderRoot.querySelector<HTMLElement>('[aria-current=true]');
      tile?.parentElement?.scrollTo({ left: tile.offsetLeft - (this.clientWidth - tile.offsetWidth) / 2 });
    });
  }

  #drawTile(board: OpenBoard): TemplateResult {
    const [{ look, words, badge }, photo, sight] = [statusOf(board), photoOf(board), board.state?.position.sight];
    const diagram = sight?.diagram ? sight : undefined;
    const picture = photo
      ? guard([photo.blob, !diagram], () => thumbnail(photo, diagram))
      : board.state && drawIcon(boardIcon);
    return html`<button class=${look} data-badge=${badge ?? nothing} title=${nameOf(board)} aria-label="${nameOf(board)}, ${words}"
      aria-current=${board.id === this.current} @click=${() => emit(this, 'show', board.id)}>${picture}</button>`;
  }

  override render(): TemplateResult {
    const tiles = repeat(
      this.boards,
      ({ id }) => id,
      (board) => this.#drawTile(board),
    );
    return html`<div role="toolbar" aria-label="Open positions">${tiles}</div>`;
  }
}

define('app-tray', Tray);
