// A form field that shows plain state, and changes it only by edits that can be undone.
import type { Reader } from 'chesslens';
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { emit } from './element.js';
import { FormField } from './form-field.js';
import { type Edit, type History, startHistory, stepped, type Way, wayOfKey, withEdit } from './history.js';
import { icon } from './icons.js';
import { sharedReader } from './reader.js';
import { ignoreSecondTaps } from './second-tap.js';

/**
 * Alone, it takes pictures and keeps its own steps. With `hosted`, its page does both: the page sets `state`, and gets an
 * `edit` event, whose detail is the `Edit`, for each change that the user makes.
 */
export abstract class EditingElement<State> extends FormField {
  static override properties: PropertyDeclarations = {
    state: { attribute: false },
    reader: { attribute: false },
    hosted: { type: Boolean, reflect: true },
    said: { state: true },
  };

  /** It is never changed, only replaced. */
  declare state: State | undefined;
  /** Left out, all the elements of a page share one. */
  declare reader: Reader | undefined;
  declare hosted: boolean;
  declare private said: string | undefined;
  #history: History<State | undefined> = startHistory(undefined);

  constructor() {
    super();
    ignoreSecondTaps(this);
    this.addEventListener('keydown', (event) => {
      const way = this.hosted ? undefined : wayOfKey(event);
      if (!way) return;
      event.preventDefault();
      this.#step(way);
    });
  }

  protected async ownReader(): Promise<Reader> {
    return this.reader ?? sharedReader();
  }

  protected edit(edit: Edit<State | undefined>): void {
    if (!this.hosted) {
      this.#history = withEdit({ ...this.#history, state: this.state }, edit);
      this.said = edit.drops ? `${edit.label}.` : undefined;
    }
    this.state = edit.state;
    emit(this, 'edit', edit);
  }

  #step(way: Way): void {
    const step = this.#history[way].at(-1);
    if (!step) return;
    this.#history = stepped({ ...this.#history, state: this.state }, way);
    this.state = this.#history.state;
    this.said = `${way === 'undo' ? 'Undone' : 'Redone'}: ${step.label}.`;
  }

  override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    // State that was set from outside is another piece of work.
    if (this.state !== this.#history.state) [this.#history, this.said] = [startHistory(this.state), undefined];
  }

  /** Undo, Redo, and what was last done. They come with the first state, or the first edit would move what is below. */
  protected drawSteps(): TemplateResult | typeof nothing {
    const hasSteps = this.#history.undo.length + this.#history.redo.length > 0;
    if (this.hosted || !(hasSteps || this.state)) return nothing;
    const button = (way: Way, name: string) =>
      html`<button class="button sign" data-repeats aria-label=${name} title=${name}
        aria-disabled=${this.#history[way].length === 0} @click=${() => this.#step(way)}>${icon(way)}</button>`;
    return html`<div class="row">${button('undo', 'Undo')}${button('redo', 'Redo')}<p class="hint" role="status">${this.said}</p></div>`;
  }
}
