// The dialog in which the player points the camera at a board until it has been read.
import type { Reader } from 'chesslens';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import overlay from '../board/overlay.css';
import type { BoardState } from '../board/position.js';
import wholeScreen from '../board/whole-screen.css';
import { doubtsToAsk } from '../board/with-reading.js';
import { squareNames } from '../diagram/squares.js';
import '../parts/busy.js';
import controls from '../parts/controls.css';
import { define, messageOf } from '../parts/element.js';
import { drawMarks } from './marks.js';
import { Scan } from './scan.js';
import { adviceOf } from './scan-view.js';
import styles from './viewfinder-dialog.css';

class ViewfinderDialog extends LitElement {
  static override styles = [controls, overlay, wholeScreen, styles];
  static override properties = { isTaking: { state: true }, failure: { state: true } };

  declare private isTaking: boolean;
  /** Why the scan broke off, if it has a reading that can still be taken. */
  declare private failure: string | undefined;
  #scan!: Scan;
  #resolve: (state?: BoardState) => void = () => {};
  #reject: (error: Error) => void = () => {};
  #open = new AbortController();
  /** A page that hides the element round the dialog tells it nothing. */
  #hiding = new ResizeObserver(([entry]) => entry?.contentRect.width === 0 && this.#close());

  ask(reader: Reader, signal: AbortSignal): Promise<BoardState | undefined> {
    this.#scan = new Scan(reader, {
      changed: () => this.requestUpdate(),
      settled: this.#take,
      failed: (error) => this.#fail(error),
    });
    signal.addEventListener('abort', this.#close, { signal: this.#open.signal });
    return new Promise((resolve, reject) => {
      [this.#resolve, this.#reject] = [resolve, reject];
    });
  }

  override firstUpdated(): void {
    const dialog = this.renderRoot.querySelector('dialog') as HTMLDialogElement;
    if (!this.isConnected) return;
    dialog.showModal();
    this.#hiding.observe(dialog);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#close();
  }

  #close = (): void => {
    if (this.#open.signal.aborted) return;
    this.#open.abort();
    this.#hiding.disconnect();
    this.#scan.dispose();
    // Closing gives the focus back to what opened it, which removing does not.
    this.renderRoot.querySelector('dialog')?.close();
    this.remove();
    this.#resolve();
  };

  #fail(error: unknown): void {
    this.#scan.stop();
    [this.isTaking, this.failure] = [false, messageOf(error)];
    if (this.#scan.view.board) return;
    this.#reject(new Error(`${this.failure} You can also choose a photo.`, { cause: error }));
    this.#close();
  }

  #take = async (): Promise<void> => {
    if (this.isTaking || !this.#scan.view.board) return;
    this.isTaking = true;
    try {
      this.#resolve(await this.#scan.take());
      this.#close();
    } catch (error) {
      this.#fail(error);
    }
  };

  #words(): string {
    if (this.isTaking) return 'Opening the position…';
    return this.failure ? 'The scan broke off. You can use what was read so far.' : adviceOf(this.#scan.view);
  }

  override render(): TemplateResult {
    const { view, video } = this.#scan;
    const sure = view.board ? squareNames.length - doubtsToAsk(view.board).length : 0;
    // Undo's keys must not change the position behind the dialog.
    const keepInside = (event: Event) => event.stopPropagation();
    return html`<dialog class="whole-screen" aria-labelledby="title" @close=${this.#close} @keydown=${keepInside}>
      <h2 id="title">Scan the board</h2>
      <div class="picture">
        ${video} ${drawMarks(view)}
        ${view.size ? nothing : html`<chesslens-busy doing="Starting the camera…"></chesslens-busy>`}
        ${this.failure ? html`<p class="refusal" role="alert">${this.failure}</p>` : nothing}
      </div>
      <p class="advice" role="status">${this.#words()}</p>
      <div class="tally">
        <progress aria-label="Sure squares" max=${squareNames.length} value=${sure}></progress>
        <p class="hint">${sure} of ${squareNames.length} squares are sure. It finishes by itself.</p>
      </div>
      <div class="row">
        <button class="button" @click=${this.#close}>Cancel</button>
        <button class="button primary" aria-disabled=${!view.board || Boolean(this.isTaking)} @click=${this.#take}>Use this reading</button>
      </div>
    </dialog>`;
  }
}

define('chesslens-viewfinder', ViewfinderDialog);

/**
 * Opens the dialog in `parent`. There is no state if it is cancelled, or `parent` leaves the document. It rejects, with a
 * message for the user, if the camera or the reader fails before anything was read.
 */
export async function scanBoard(
  parent: ParentNode,
  reader: Reader,
  signal: AbortSignal,
): Promise<BoardState | undefined> {
  if (signal.aborted || !parent.isConnected) return undefined;
  const dialog = document.createElement('chesslens-viewfinder') as ViewfinderDialog;
  const answer = dialog.ask(reader, signal);
  parent.append(dialog);
  return answer;
}
