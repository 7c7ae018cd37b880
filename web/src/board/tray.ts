// The row of tiles by which the player goes from one board to another.
import { byId, element } from '../elements.js';
import { drawPiece } from '../pieces.js';
import type { Board } from './board.js';
import { framing, type Photo } from './overlay.js';
import { boundsOf } from './perspective.js';
import { openDoubts, type Sight } from './position.js';

const thumbnailPixels = 128;

/** An <img> would keep the whole photo decoded, for each tile. A diagram is cut out, since a page may have several. */
function thumbnail(photo: Photo, sight: Sight | null): HTMLCanvasElement {
  const [left, top, right, bottom] = sight?.diagram
    ? framing(boundsOf(Object.values(sight.corners)), photo)
    : [0, 0, photo.width, photo.height];
  const [width, height] = [Math.max(1, right - left), Math.max(1, bottom - top)];
  const scale = thumbnailPixels / Math.min(width, height);
  const size = { resizeWidth: Math.round(width * scale), resizeHeight: Math.round(height * scale) };
  const canvas = element('canvas', { width: size.resizeWidth, height: size.resizeHeight });
  createImageBitmap(photo.blob, left, top, width, height, { ...size, resizeQuality: 'medium' }).then(
    (bitmap) => canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap),
    () => canvas.remove(),
  );
  return canvas;
}

const showIfSeveral = () => byId('tray').toggleAttribute('hidden', byId('tray').childElementCount < 2);

/** It starts as waiting to be read. */
export class Tile {
  readonly #button = element('button', { type: 'button', disabled: true });
  readonly #title: string;

  constructor(title: string, after?: Tile) {
    this.#title = title;
    this.#button.title = title;
    this.#say('waiting', 'waiting to be read');
    if (after) after.#button.after(this.#button);
    else byId('tray').append(this.#button);
    showIfSeveral();
  }

  #say(state: 'waiting' | 'failed' | 'doubtful' | 'read', words: string, badge = ''): void {
    Object.assign(this.#button, { className: state, ariaLabel: `${this.#title}, ${words}` });
    this.#button.disabled = state === 'waiting';
    this.#button.dataset.badge = badge;
  }

  showBoard(board: Board, open: () => void): void {
    const showDoubts = () => {
      const doubts = openDoubts(board.position).length;
      if (doubts > 0) this.#say('doubtful', `${doubts} to check`, String(doubts));
      else this.#say('read', 'no doubtful square');
    };
    board.addEventListener('change', showDoubts);
    showDoubts();
    this.#button.replaceChildren(board.photo ? thumbnail(board.photo, board.position.sight) : drawPiece('N'));
    this.#button.onclick = open;
  }

  showFailure(explain: () => void): void {
    this.#say('failed', 'not read', '!');
    this.#button.onclick = explain;
  }

  makeCurrent(): void {
    const tray = byId('tray');
    for (const button of tray.children) button.ariaCurrent = String(button === this.#button);
    // Measuring now would lay the page out in the same task that has just drawn a reading.
    requestAnimationFrame(() =>
      tray.scrollTo({ left: this.#button.offsetLeft - (tray.clientWidth - this.#button.offsetWidth) / 2 }),
    );
  }

  remove(): void {
    this.#button.remove();
    showIfSeveral();
  }
}
