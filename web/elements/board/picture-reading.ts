// How an element that stands alone takes pictures: it scans, reads photos in turn, and says why one gave no position.
import { ChesslensError } from 'chesslens';
import { html, nothing, type TemplateResult } from 'lit';
import '../parts/busy.js';
import { messageOf } from '../parts/element.js';
import '../parts/picture-input.js';
import { scanBoard } from '../viewfinder/viewfinder-dialog.js';
import { placeCorners } from './corners-dialog.js';
import type { EditorHost } from './editor-host.js';
import { replace } from './edits.js';
import type { BoardState, Photo } from './position.js';
import { BoardNotFound, readPicture } from './read-picture.js';

interface Failure {
  message: string;
  file?: File;
  /** The picture, if it opened and showed no board. */
  photo?: Photo | undefined;
  canRetry?: boolean;
}

export class PictureReading {
  /** Resolves once every picture has been read, or has failed. */
  done: Promise<void> = Promise.resolve();
  #host: EditorHost;
  #waiting = 0;
  #failures: Failure[] = [];
  #open = new AbortController();
  #scanning: AbortController | undefined;

  constructor(host: EditorHost) {
    this.#host = host;
  }

  /** Gives up what is being read, and forgets what failed. */
  cancel(): void {
    this.stopScanning();
    this.#open.abort();
    [this.#open, this.#failures] = [new AbortController(), []];
  }

  stopScanning(): void {
    this.#scanning?.abort();
  }

  #setFailures(failures: Failure[]): void {
    this.#failures = failures;
    this.#host.element.requestUpdate();
  }

  #dismiss(failure: Failure): void {
    this.#setFailures(this.#failures.filter((other) => other !== failure));
  }

  refuse(message: string): void {
    this.#setFailures([...this.#failures.filter((other) => other.file), { message }]);
  }

  receive([file, ...others]: File[]): void {
    if (!file) return;
    this.stopScanning();
    // A photo that can still be read may be the only copy, so it stays until it is dismissed.
    this.#setFailures(this.#failures.filter(({ photo, canRetry }) => photo || canRetry));
    if (others.length > 0) this.refuse('This holds one position, so only the first of those files is read.');
    const { signal } = this.#open;
    this.#waiting++;
    this.done = this.done.then(() => this.#read(file, signal));
    this.#host.rewrite();
  }

  async #scan(): Promise<void> {
    if (this.#scanning || this.#host.isDisabled()) return;
    this.#scanning = new AbortController();
    const [{ element, reader }, { signal }] = [this.#host, this.#scanning];
    this.#setFailures(this.#failures.filter(({ file }) => file));
    try {
      const state = await scanBoard(element.renderRoot, await reader(), signal);
      if (state) this.#take(state, 'scan');
    } catch (error) {
      this.refuse(messageOf(error));
    }
    this.#scanning = undefined;
  }

  #take(state: BoardState, source: 'photo' | 'scan' = 'photo'): void {
    const before = this.#host.element.state;
    this.#host.commit(
      replace(before, state, before ? `Replaced the position with a new ${source}` : `Read a ${source}`),
    );
  }

  async #read(file: File, signal: AbortSignal): Promise<void> {
    try {
      const state = await readPicture(await this.#host.reader(), file, { signal });
      if (!signal.aborted) this.#take(state);
    } catch (error) {
      const photo = error instanceof BoardNotFound ? error.photo : undefined;
      const canRetry = error instanceof ChesslensError && error.code === 'asset-load';
      if (!signal.aborted) this.#failures = [...this.#failures, { message: messageOf(error), file, photo, canRetry }];
    }
    this.#waiting--;
    this.#host.element.requestUpdate();
  }

  async #placeCorners(failure: Failure, photo: Photo): Promise<void> {
    const { element, reader } = this.#host;
    const state = await placeCorners(element.renderRoot, await reader(), photo, this.#open.signal);
    if (!state) return;
    this.#dismiss(failure);
    this.#take(state);
  }

  #drawFailure(failure: Failure): TemplateResult {
    const { message, file, photo, canRetry } = failure;
    const retry = () => {
      this.#dismiss(failure);
      if (file) this.receive([file]);
    };
    return html`<div class="refusal failure">
      <p role="alert">${file?.name ? html`<bdi>${file.name}</bdi>: ` : nothing}${message}</p>
      <div class="row">
        ${photo ? html`<button class="button primary" @click=${() => this.#placeCorners(failure, photo)}>Place the corners</button>` : nothing}
        ${canRetry ? html`<button class="button primary" @click=${retry}>Try again</button>` : nothing}
        <button class="button" @click=${() => this.#dismiss(failure)}>Dismiss</button>
      </div>
    </div>`;
  }

  draw(takeText: (text: string) => void): TemplateResult {
    const isDisabled = this.#host.isDisabled();
    return html`<chesslens-picture-input label="Board photo" choose="Choose a photo" takesText scans
        ?compact=${Boolean(this.#host.element.state)} ?inert=${isDisabled}
        @pictures=${({ detail }: CustomEvent<File[]>) => isDisabled || this.receive(detail)}
        @scan=${() => this.#scan()}
        @text=${({ detail }: CustomEvent<string>) => takeText(detail)}></chesslens-picture-input>
      ${this.#waiting > 0 ? html`<chesslens-busy doing="Reading the board…"></chesslens-busy>` : nothing}
      ${this.#failures.map((failure) => this.#drawFailure(failure))}`;
  }
}
