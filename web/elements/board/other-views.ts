// Offers to read a doubtful photo together with one from another side, and says why one was of no use.
import { type BoardReading, ChesslensError, type DecodedPicture, type Reader } from 'chesslens';
import { html, nothing, type TemplateResult } from 'lit';
import { squareNames } from '../diagram/squares.js';
import '../parts/busy.js';
import { emit, messageOf } from '../parts/element.js';
import { icon } from '../parts/icons.js';
import { pictureTypes, takeFiles } from '../parts/picture-input.js';
import type { EditorHost } from './editor-host.js';
import { addView } from './edits.js';
import { isEqual } from './equality.js';
import { unnamed } from './perspective.js';
import type { BoardState, Photo, Reading } from './position.js';
import { keepsOrientation } from './with-reading.js';

// The reader takes eight views, the first among them.
const mostOtherViews = 7;

const notAdded = 'That photo was not added.';
const repeated = 'It has been read already. Take one from another side.';
const differing = 'It seems to show another position. Leave the pieces as they stand, and take it again.';
const closed = 'Its position is no longer open.';
const boardless = 'No board was found in it. Show all 64 squares, and take it again.';

function wantsAnotherView({ photo, otherViews = [], position: { sight, checked } }: BoardState): boolean {
  const isDoubtful = sight && !sight.diagram && (!sight.reliable || sight.doubtful.length > 0);
  return Boolean(photo && isDoubtful && checked.length < squareNames.length && otherViews.length < mostOtherViews);
}

function readTogether(reader: Reader, state: BoardState, view: Blob, signal: AbortSignal): Promise<BoardReading> {
  const [{ blob, text }, { corners }] = [state.photo as Photo, state.position.sight as Reading];
  const given = keepsOrientation(state.position) ? corners : unnamed(corners);
  return reader.readBoard([blob, ...(state.otherViews ?? []), view], { corners: given, text, signal });
}

/** All that a reading of the photos together rests on. */
const basisOf = (state?: BoardState) => [state?.position.sight?.corners, state?.otherViews?.length];

export class OtherViews {
  /** Resolves once the photo that was added last has been taken, or given up. */
  done: Promise<void> = Promise.resolve();
  #host: EditorHost;
  #latestState: () => BoardState | undefined;
  #running: AbortController | undefined;
  #refusal: string | undefined;

  constructor(host: EditorHost, latestState: () => BoardState | undefined) {
    [this.#host, this.#latestState] = [host, latestState];
  }

  cancel(): void {
    this.#running?.abort();
    this.#running = this.#refusal = undefined;
  }

  get #state(): BoardState {
    const state = this.#latestState();
    if (!state) throw new Error(closed);
    return state;
  }

  /** It rejects with the reason if the photo is of no use. */
  async #add(file: File, signal: AbortSignal): Promise<void> {
    const reader = await this.#host.reader();
    const [{ blob }] = (await reader.decodePictures(file, { page: 1, signal, keepLong: true })) as [DecodedPicture];
    const { photo, otherViews = [] } = this.#state;
    if ([photo?.blob, ...otherViews].some((known) => known?.size === blob.size)) throw new Error(repeated);
    let [asked, reading]: [BoardState?, BoardReading?] = [];
    // The player may turn the board or move its corners meanwhile, or add a photo in another element.
    while (!reading || !isEqual(basisOf(asked), basisOf(this.#state))) {
      asked = this.#state;
      reading = await readTogether(reader, asked, blob, signal);
      signal.throwIfAborted();
    }
    if (reading.warnings.includes('views-differ')) throw new Error(differing);
    this.#host.commit(addView(this.#state, blob, reading));
  }

  #receive([file]: File[]): void {
    if (!file || this.#host.isDisabled()) return;
    this.cancel();
    const running = new AbortController();
    this.#running = running;
    const finish = (refusal?: string) => {
      if (running.signal.aborted) return;
      [this.#running, this.#refusal] = [undefined, refusal];
      const { element } = this.#host;
      element.requestUpdate();
      if (refusal && !element.isConnected) emit(element, 'refusal', `${notAdded} ${refusal}`);
    };
    this.done = this.#add(file, running.signal).then(
      () => finish(),
      (error) => finish(error instanceof ChesslensError && error.code === 'no-board' ? boardless : messageOf(error)),
    );
    this.#host.rewrite();
  }

  draw(state: BoardState): TemplateResult | typeof nothing {
    const [isOffered, added] = [wantsAnotherView(state), state.otherViews?.length ?? 0];
    if (!isOffered && added === 0 && !this.#running && !this.#refusal) return nothing;
    const offer = html`<label class="button">
      <input type="file" accept=${pictureTypes} @change=${(event: Event) => this.#receive(takeFiles(event))}>
      ${icon('camera')}Add a photo from another side
    </label>`;
    return html`<div class="other-views">
      ${isOffered ? offer : nothing}
      ${this.#running ? html`<chesslens-busy doing="Reading the photos together…"></chesslens-busy>` : nothing}
      ${this.#refusal ? html`<p class="refusal" role="alert">${notAdded} ${this.#refusal}</p>` : nothing}
      ${added > 0 ? html`<p class="hint">Read from ${added + 1} photos together.</p>` : nothing}
    </div>`;
  }
}
