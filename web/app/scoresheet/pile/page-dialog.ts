// One page of the pile, large, to be moved to another game or removed.
import { html, LitElement, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { photoUrl } from '../../../elements/board/photo-url.js';
import controls from '../../../elements/parts/controls.css';
import { define, emit } from '../../../elements/parts/element.js';
import type { Page, Side } from '../../../elements/scoresheet/state.js';
import { type Game, nameOf } from '../game.js';
import type { Destination } from './grouping.js';
import styles from './page-dialog.css';

/** When it closes it sends `answer`, with where the page is to go, or with nothing. */
export class PageDialog extends LitElement {
  static override styles = [controls, styles];
  static override properties = { page: { attribute: false }, pile: { attribute: false }, targetId: { state: true } };

  declare page: Page;
  declare pile: Game[];
  declare private targetId: string | undefined;
  #side: Side = 'own';

  override connectedCallback(): void {
    super.connectedCallback();
    this.updateComplete.then(() => {
      const dialog = this.renderRoot.querySelector('dialog');
      // One that was open when its page left the document is no longer modal.
      dialog?.removeAttribute('open');
      if (this.isConnected) dialog?.showModal();
    });
  }

  #destination(answer: string): Destination | undefined {
    if (answer !== 'move') return answer === 'remove' ? 'away' : undefined;
    if (!this.targetId) return 'alone';
    return this.pile.some(({ id }) => id === this.targetId) ? { id: this.targetId, side: this.#side } : undefined;
  }

  override render(): TemplateResult {
    const close = ({ target }: Event) =>
      emit(this, 'answer', this.#destination((target as HTMLDialogElement).returnValue));
    const chooseTarget = ({ target }: Event) => {
      this.targetId = (target as HTMLSelectElement).value;
    };
    const chooseSide = ({ target }: Event) => {
      this.#side = (target as HTMLSelectElement).value as Side;
    };
    const options = repeat(
      this.pile,
      ({ id }) => id,
      (game, index) => html`<option value=${game.id}>${index + 1}. ${nameOf(game)}</option>`,
    );
    return html`<dialog aria-label="Page" @close=${close}>
      <form method="dialog">
        <p>${this.page.name}</p>
        <img src=${photoUrl(this.page.blob)} alt="The page">
        <label>Move it to<select class="field" @change=${chooseTarget}><option value="">A game of its own</option>${options}</select></label>
        <label>As<select class="field" ?disabled=${!this.targetId} @change=${chooseSide}>
          <option value="own">The next page</option>
          <option value="other">The other copy</option>
        </select></label>
        <div class="row">
          <button class="button primary" value="move">Move</button>
          <button class="button" value="remove">Remove</button>
          <button class="button" value="">Close</button>
        </div>
      </form>
    </dialog>`;
  }
}

define('app-page-dialog', PageDialog);
