// The FEN, which can be typed over, and copied.
import type { PositionDescription } from 'chesslens';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { messageOf } from '../parts/element.js';
import { descriptionOf } from './description.js';
import { type EditorHost, newMergeKey } from './editor-host.js';
import { replace, typeFen } from './edits.js';
import { isSameState } from './equality.js';
import type { BoardState } from './position.js';
import { stateOfFen } from './states.js';

/** Text that stands in the field in place of the position's FEN. */
interface Draft {
  text: string;
  /** Only finished text is tidied, or refused aloud. */
  isFinished: boolean;
  refusal?: string;
}

export class FenField {
  /** Resolves once the latest text has been taken or refused. */
  done: Promise<void> = Promise.resolve();
  #host: EditorHost;
  #latestValue: () => Promise<string>;
  #field = createRef<HTMLTextAreaElement>();
  #draft: Draft | undefined;
  /** A run of typing is one step to undo. */
  #run: { before: BoardState | undefined; merge: string; after?: BoardState } | undefined;
  #copied: { fen: string; word: string } | undefined;

  constructor(host: EditorHost, latestValue: () => Promise<string>) {
    [this.#host, this.#latestValue] = [host, latestValue];
  }

  /** Why the text in the field is no position. */
  get refusal(): string | undefined {
    return this.#draft?.refusal;
  }

  /** A change that typing did not make ends the typing. */
  follow(state: BoardState | undefined): void {
    this.#copied = undefined;
    if (!state || !isSameState(state, this.#run?.after)) this.#draft = this.#run = undefined;
  }

  /** Goes back to the position's own FEN. */
  revert(): void {
    if (!this.#draft) return;
    this.follow(undefined);
    this.#host.rewrite();
  }

  /** Has the reader judge finished text, and hands on a position that is not the present one. */
  give(text: string, take: (typed: PositionDescription) => void): void {
    this.done = this.#check({ text, isFinished: true }, take);
  }

  async #check(draft: Draft, take: (typed: PositionDescription) => void): Promise<void> {
    this.#draft = draft;
    try {
      const [reader, { state }] = [await this.#host.reader(), this.#host.element];
      const [typed, present] = await Promise.all([
        reader.describePosition(draft.text),
        state && descriptionOf(reader, state.position),
      ]);
      if (this.#draft !== draft) return;
      if (typed.fen !== present?.fen) take(typed);
      if (draft.isFinished) this.#draft = this.#run = undefined;
    } catch (error) {
      if (this.#draft === draft) this.#draft = { ...draft, refusal: messageOf(error) };
    }
  }

  #apply = (typed: PositionDescription): void => {
    const { before, merge } = this.#run ?? { before: this.#host.element.state, merge: newMergeKey() };
    const edit = before ? typeFen(before, typed) : replace(before, stateOfFen(typed), 'Set up a position from a FEN');
    this.#run = { before, merge, after: edit.state };
    this.#host.commit({ ...edit, merge });
  };

  /** The diagram follows the typing. An element that stands alone is emptied with its field. */
  type(text: string, isFinished: boolean): void {
    const { state, hosted } = this.#host.element;
    if (!text.trim() && !hosted && (isFinished || !state)) {
      this.follow(undefined);
      this.#host.commit({ state: undefined, label: 'Removed the position', drops: true });
    } else {
      this.done = this.#check({ text, isFinished }, this.#apply);
    }
    this.#host.rewrite();
  }

  #finish = (): void => {
    if (this.#draft && !this.#draft.isFinished) this.type(this.#draft.text, true);
  };

  #onKey = (event: KeyboardEvent): void => {
    if (event.isComposing || !(event.key === 'Enter' || (event.key === 'Escape' && this.#draft))) return;
    event.preventDefault();
    if (event.key === 'Enter') this.#finish();
    else this.revert();
  };

  #copy = async (): Promise<void> => {
    // A tap on a button does not take the focus from a field everywhere.
    this.#finish();
    const fen = await this.#latestValue().catch(() => '');
    if (!fen) return this.#field.value?.focus();
    try {
      await navigator.clipboard.writeText(fen);
      this.#copied = { fen, word: 'Copied' };
    } catch {
      // A page on plain HTTP has no clipboard.
      this.#field.value?.select();
      this.#copied = { fen, word: 'Selected' };
    }
    this.#host.element.requestUpdate();
  };

  #drawRefusal(refusal: string): TemplateResult {
    const discard = () => {
      this.revert();
      this.#host.element.renderRoot.querySelector<HTMLElement>('.fen .button')?.focus();
    };
    return html`<div class="refusal fen-refusal">
      <p id="fen-refusal" role="alert">${refusal}</p>
      ${this.#draft ? html`<button class="button" @click=${discard}>Discard</button>` : nothing}
    </div>`;
  }

  /** `failure` is why the reader could not write the FEN. */
  draw(fen: string, failure: string | undefined): TemplateResult {
    const draft = this.#draft;
    const refusal = draft ? draft.isFinished && draft.refusal : failure;
    const onInput = ({ target, inputType }: InputEvent) =>
      this.type((target as HTMLTextAreaElement).value, inputType === 'insertFromPaste');
    const word = !draft && this.#copied?.fen === fen ? this.#copied.word : 'Copy';
    return html`<div class="fen">
        <label for="fen">FEN</label>
        <textarea id="fen" class="field" rows="2" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"
          enterkeyhint="done" aria-invalid=${Boolean(refusal)} aria-describedby=${refusal ? 'fen-refusal' : nothing} ${ref(this.#field)}
          .value=${live(draft?.text ?? fen)} @input=${onInput} @blur=${this.#finish} @keydown=${this.#onKey}></textarea>
        <button class="button" aria-live="polite" ?hidden=${!this.#host.element.state} @click=${this.#copy}>${word}</button>
      </div>
      ${refusal ? this.#drawRefusal(refusal) : nothing}`;
  }
}
