// The dialog in which the player puts the board's four corners on the photo.
import type { BoardReading, Corners, Reader } from 'chesslens';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import controls from '../parts/controls.css';
import { define, messageOf } from '../parts/element.js';
import { CornerStage } from './corner-stage.js';
import styles from './corners-dialog.css';
import overlay from './overlay.css';
import { unnamed } from './perspective.js';
import type { BoardState, Photo } from './position.js';
import { stateOfReading } from './states.js';
import wholeScreen from './whole-screen.css';

interface Question {
  reader: Reader;
  photo: Photo;
  /** They are read together with it. One may be added while the dialog is open. */
  otherViews?: () => Blob[];
  /** The corners to start from. */
  known?: Corners | undefined;
  /** Whether the corners' names hold. Otherwise the reader chooses which is a1. */
  isNamed?: boolean;
  signal?: AbortSignal | undefined;
}

class CornersDialog extends LitElement {
  static override styles = [controls, overlay, wholeScreen, styles];
  static override properties = { isReading: { state: true }, refusal: { state: true } };

  declare private isReading: boolean;
  declare private refusal: string | undefined;
  #question!: Question;
  #stage!: CornerStage;
  #answer: (reading?: BoardReading) => void = () => {};
  #open = new AbortController();

  ask(question: Question): Promise<BoardReading | undefined> {
    this.#question = question;
    this.#stage = new CornerStage(this, question.photo, question.known);
    question.signal?.addEventListener('abort', this.#close, { signal: this.#open.signal });
    return new Promise((resolve) => {
      this.#answer = resolve;
    });
  }

  override firstUpdated(): void {
    if (this.isConnected) this.renderRoot.querySelector('dialog')?.showModal();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#close();
  }

  #close = (): void => {
    if (this.#open.signal.aborted) return;
    this.#open.abort();
    // Closing gives the focus back to what opened it, which removing does not.
    this.renderRoot.querySelector('dialog')?.close();
    this.remove();
    this.#answer();
  };

  /** The dialog stays open until the corners give a reading. */
  async #read(): Promise<void> {
    if (this.isReading) return;
    const [{ reader, photo, otherViews, isNamed }, { corners }] = [this.#question, this.#stage];
    [this.isReading, this.refusal] = [true, undefined];
    try {
      const given = isNamed ? corners : unnamed(corners);
      const options = { corners: given, text: photo.text, signal: this.#open.signal };
      this.#answer(await reader.readBoard([photo.blob, ...(otherViews?.() ?? [])], options));
      this.#close();
    } catch (error) {
      [this.isReading, this.refusal] = [false, messageOf(error)];
    }
  }

  override render(): TemplateResult {
    const stage = this.#stage;
    // Undo's keys must not change the position behind the dialog.
    const keepInside = (event: Event) => event.stopPropagation();
    return html`<dialog class="whole-screen" aria-labelledby="title" aria-describedby="hint" @close=${this.#close} @keydown=${keepInside}>
      <h2 id="title">Place the corners</h2>
      <p id="hint">
        Drag each to an outer corner of the 64 squares, inside the board’s frame.
        <span class="keys">The arrow keys move one too, faster with Shift.</span>
      </p>
      ${stage.draw()}
      ${this.refusal ? html`<p class="refusal" role="alert">${this.refusal}</p>` : nothing}
      <progress class=${this.isReading ? '' : 'idle'} aria-label="Reading the board"></progress>
      <div class="row">
        <button class="button" @click=${this.#close}>Cancel</button>
        <button class="button" aria-pressed=${stage.isClose} @click=${() => stage.zoom(!stage.isClose)}>Zoom in</button>
        <button class="button primary" aria-disabled=${Boolean(this.isReading)} @click=${this.#read}>Read again</button>
      </div>
    </dialog>`;
  }
}

define('chesslens-corners', CornersDialog);

/** Opens the dialog in `parent`. There is no reading if it is cancelled, or `parent` leaves the document. */
export async function readFromCorners(parent: ParentNode, question: Question): Promise<BoardReading | undefined> {
  if (question.signal?.aborted || !parent.isConnected) return undefined;
  const dialog = document.createElement('chesslens-corners') as CornersDialog;
  const answer = dialog.ask(question);
  parent.append(dialog);
  return answer;
}

/** For a photo in which no board was found. */
export async function placeCorners(
  parent: ParentNode,
  reader: Reader,
  photo: Photo,
  signal?: AbortSignal,
): Promise<BoardState | undefined> {
  const reading = await readFromCorners(parent, { reader, photo, signal });
  return reading && stateOfReading(photo, reading);
}
