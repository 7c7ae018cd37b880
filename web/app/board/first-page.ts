// The Board tab with no position on view.
import { html, nothing, type TemplateResult } from 'lit';
import '../../elements/parts/picture-input.js';
import { drawPitch, drawSamples } from '../shell/start-page.js';
import type { Entry } from '../store/items.js';
import { nameOf, type OpenBoard } from './open-board.js';
import './tray.js';

export interface FirstPage {
  boards: readonly OpenBoard[];
  set: Entry | undefined;
  receive(files: File[]): void;
  receiveText(text: string): void;
  scan(): void;
  setUp(): void;
  show(id: string): void;
  /** Left out just after a set was forgotten, so that no second tap, however slow, reaches the next one. */
  forget: ((set: Entry) => void) | undefined;
}

const samples = {
  'club.jpg': 'a club set',
  'wood.jpg': 'a wooden set',
  'endgame.jpg': 'an endgame',
  'screenshot.jpg': 'a screenshot',
  'book.jpg': 'a page of a book',
};

function drawSet({ set, forget }: FirstPage): TemplateResult | typeof nothing {
  if (!set) return nothing;
  return html`<div class="set">
    <p class="hint">Photos are read with “<bdi>${nameOf(set)}</bdi>” in mind.</p>
    ${forget ? html`<button class="button" @click=${() => forget(set)}>Forget it</button>` : nothing}
  </div>`;
}

function drawOpen({ boards, show }: FirstPage): TemplateResult | typeof nothing {
  if (boards.length === 0) return nothing;
  return html`<section class="open">
    <h2>Go on with</h2>
    <app-tray .boards=${boards} @show=${({ detail }: CustomEvent<string>) => show(detail)}></app-tray>
  </section>`;
}

export function drawFirstPage(page: FirstPage): TemplateResult {
  const more = 'Bring a photo of a real board, a screenshot or a book’s diagram, and analyse it at once.';
  return html`<div class="start-page">
    ${drawPitch('Snap the board.', 'Get the position.', more)}
    <div class="sources" tabindex="-1">
      <chesslens-picture-input label="Board photo" choose="Choose board photos" multiple takesText scans @scan=${page.scan}
        @pictures=${({ detail }: CustomEvent<File[]>) => page.receive(detail)}
        @text=${({ detail }: CustomEvent<string>) => page.receiveText(detail)}></chesslens-picture-input>
      <p class="hint">
        Show all 64 squares, from above at a slant. Screenshots, scans and PDFs work too.
        <span class="desktop">You can also drop them here.</span>
      </p>
      ${drawSet(page)}
    </div>
    <button class="button" @click=${page.setUp}>Set up a position, or paste a FEN</button>
    ${drawOpen(page)} ${drawSamples('No board at hand? Try a sample', samples, page.receive)}
  </div>`;
}
