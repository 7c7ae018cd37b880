// Offers to teach the reader the set in a photo, once its position can be trusted.
import type { Reader } from 'chesslens';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { type BoardState, changedSquares, openDoubts, startPieces } from '../../elements/board/position.js';
import controls from '../../elements/parts/controls.css';
import { define, messageOf } from '../../elements/parts/element.js';
import type { Entry } from '../store/items.js';
import { teachSet } from './own-set.js';
import styles from './set-teaching.css';

export function canTeach({ photo, position }: BoardState): boolean {
  const isStart = changedSquares(position.pieces, startPieces).length === 0;
  const isChecked = position.checked.length > 0 && openDoubts(position).length === 0;
  return Boolean(photo && position.sight && !position.sight.diagram && (isStart || isChecked));
}

class SetTeaching extends LitElement {
  static override styles = [controls, styles];
  static override properties = {
    item: {},
    state: { attribute: false },
    known: { attribute: false },
    isLearning: { state: true },
    outcome: { state: true },
  };

  declare reader: Reader;
  /** The position's id. Undo takes the lesson back while that is on view. */
  declare item: string;
  declare state: BoardState;
  /** The set in use. */
  declare known: Entry | undefined;
  declare private isLearning: boolean;
  declare private outcome: string | undefined;

  override willUpdate(changed: PropertyValues): void {
    const before: Entry | undefined = changed.get('known');
    const isUndone = before && before.savedAt > (this.known?.savedAt ?? 0);
    if (changed.has('state') || isUndone) this.outcome = undefined;
  }

  async #teach(known: Entry | undefined): Promise<void> {
    if (this.isLearning) return;
    this.isLearning = true;
    this.outcome = await teachSet(this.reader, this.state, known, this.item).then(
      (isStored) =>
        isStored
          ? 'Learned. Your next photos are read with this set in mind.'
          : 'The set was not saved. It is used until you close this page.',
      (error) => `The set was not learned. ${messageOf(error).replace(/^samples\[0]: /, '')}`,
    );
    this.isLearning = false;
  }

  override render(): TemplateResult {
    const button = (label: string, known?: Entry) =>
      html`<button class="button" aria-disabled=${Boolean(this.isLearning)} @click=${() => this.#teach(known)}>${label}</button>`;
    const offer = 'If every piece is right, the reader can learn this set, and read it better.';
    return html`<div class="row">
        ${button(this.known ? 'Add to my set' : 'Learn my set', this.known)}
        ${this.known ? button('Learn as another set') : nothing}
      </div>
      <p class="hint" aria-live="polite">${this.isLearning ? 'Learning…' : (this.outcome ?? offer)}</p>`;
  }
}

define('app-set-teaching', SetTeaching);
