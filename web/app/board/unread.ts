// A picture that has no position: that it is being read, or why it was not, and what the player can do.
import { html, nothing, type TemplateResult } from 'lit';
import { photoUrl } from '../../elements/board/photo-url.js';
import '../../elements/parts/busy.js';
import { nameOf, type OpenBoard } from './open-board.js';

export interface Remedies {
  placeCorners(): void;
  retry(): void;
  dismiss(): void;
}

/** The file itself is at fault, so another try would end the same. */
const finalCodes = ['no-board', 'unsupported-image', 'too-large'];

function drawFailure(board: OpenBoard, { placeCorners, retry, dismiss }: Remedies): TemplateResult {
  const { code = '', message } = board.failure ?? {};
  const button = (label: string, look: string, act: () => void) =>
    html`<button class="button ${look}" @click=${act}>${label}</button>`;
  const isBarePage = board.isPage && code === 'no-board';
  return html`<div class="card failure">
    <p role="alert"><bdi>${nameOf(board)}</bdi>: ${isBarePage ? 'No board was found here. Choose another page above.' : message}</p>
    <div class="row">
      ${code === 'no-board' ? button('Place the corners', isBarePage ? '' : 'primary', placeCorners) : nothing}
      ${finalCodes.includes(code) ? nothing : button('Try again', 'primary', retry)}
      ${board.isPage ? nothing : button('Dismiss', '', dismiss)}
    </div>
  </div>`;
}

export function drawUnread(board: OpenBoard, remedies: Remedies): TemplateResult {
  const { failure, unread, isPage, state } = board;
  const doing = state ? 'Loading the editor…' : 'Reading the board…';
  return html`<div class="unread">
    ${failure ? drawFailure(board, remedies) : html`<chesslens-busy doing=${doing}></chesslens-busy>`}
    ${unread ? html`<img src=${photoUrl(unread.blob)} alt=${isPage ? 'The page' : 'Your photo'}>` : nothing}
  </div>`;
}
