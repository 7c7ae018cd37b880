// The one row above an open board: its name, its book's pages, the other boards, and the ways to the next picture.
import { html, nothing, type TemplateResult } from 'lit';
import { drawIcon, icon } from '../../elements/parts/icons.js';
import { canScan, pictureTypes, takeFiles } from '../../elements/parts/picture-input.js';
import { hashOf } from '../shell/routes.js';
import { drawPager, type Turning } from './book.js';
import { nameOf, type OpenBoard } from './open-board.js';
import { placeIn } from './origin.js';
import './tray.js';

export interface Bar {
  board: OpenBoard;
  boards: readonly OpenBoard[];
  /** Of the book that the board is from, while that is open. */
  turning: Turning | undefined;
  receive(files: File[]): void;
  scan(): void;
  show(id: string): void;
}

const pictureIcon = 'M4 4h16v16H4zm0 13 5-5 4 4 2-2 5 5M15 8.5v.01';
const moreIcon = 'M12 5v14M5 12h14';

export function drawNextPicture({ receive, scan }: Pick<Bar, 'receive' | 'scan'>): TemplateResult {
  const take = (event: Event) => receive(takeFiles(event));
  const camera = canScan()
    ? html`<button class="button camera" title="Scan the board" aria-label="Scan the board" aria-haspopup="dialog" @click=${scan}>${icon('scan')}</button>`
    : html`<label class="button camera" title="Take a photo">
        <input type="file" accept="image/*" capture="environment" aria-label="Take a photo" @change=${take}>${icon('camera')}
      </label>`;
  return html`<div class="next-picture">
    ${camera}
    <label class="button" title="Choose photos">
      <input type="file" accept=${pictureTypes} multiple aria-label="Board photo" @change=${take}>${drawIcon(pictureIcon)}<span>Choose photos</span>
    </label>
    <a class="button" href=${hashOf('board')} aria-label="New position" title="New position">${drawIcon(moreIcon)}<span>New position</span></a>
  </div>`;
}

export function drawBar(bar: Bar): TemplateResult {
  const { board, boards, turning, show } = bar;
  const tray = html`<app-tray .boards=${boards} current=${board.id} @show=${({ detail }: CustomEvent<string>) => show(detail)}></app-tray>`;
  return html`<div class=${turning || boards.length > 1 ? 'bar crowded' : 'bar'}>
    <h1 tabindex="-1"><bdi>${nameOf(board)}</bdi></h1>
    ${turning ? drawPager(turning, placeIn(board.origin).page) : nothing} ${boards.length > 1 ? tray : nothing}
    ${drawNextPicture(bar)}
  </div>`;
}
