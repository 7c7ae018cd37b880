// The ways to give a move without the diagram: picked from a row of buttons, or typed.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { promotions } from '../diagram/pieces.js';
import controls from '../parts/controls.css';
import { define, emit } from '../parts/element.js';
import styles from './move-entry.css';

export interface GivenMove {
  /** Null ends the game. */
  san: string | null;
  /** Whether a person typed it, so that its letters may be another language's. */
  typed: boolean;
}

type MoveChoice = string | { san: string; label: string };

export const promotionChoices = (from: string, to: string): { san: string; label: string }[] =>
  Object.entries(promotions).map(([letter, label]) => ({ san: `${from}-${to}=${letter}`, label }));

// Small figurines are hard to tell apart, and a screen reader may not name them.
const figurines: Record<string, string> = { '♔': 'King', '♕': 'Queen', '♖': 'Rook', '♗': 'Bishop', '♘': 'Knight' };
const spelledOut = (san: string): MoveChoice => ({
  san,
  label: san.replace(/^[♔-♘]/, (sign) => `${figurines[sign]} `),
});

/** It sends `move` with a `GivenMove`. */
export class MoveEntry extends LitElement {
  static override styles = [controls, styles];
  static override properties = {
    place: {},
    san: {},
    choices: { attribute: false },
    refusal: { attribute: false },
    ending: {},
    text: { state: true },
  };

  /** Names the place in the game. What was typed is dropped when it changes. */
  declare place: string;
  /** The move that stands there, to be confirmed. */
  declare san: string | undefined;
  declare choices: readonly MoveChoice[];
  /** Why the last move was not taken. With `choices`, it fitted several. */
  declare refusal: (Error & { choices?: readonly string[] | undefined }) | undefined;
  declare ending: 'offered' | 'none';
  declare private text: string;
  /** The text that was last given. It comes back to be mended if it is refused. */
  #sent = '';
  #hadFocus = false;

  constructor() {
    super();
    Object.assign(this, { choices: [], ending: 'offered', text: '' });
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>('button, input')?.focus(options);
  }

  override willUpdate(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    // A user may be typing the next move by the time that the last has been taken.
    const isTypingOn = focused?.matches('input') && this.text !== this.#sent;
    if (changed.has('place') && !isTypingOn) this.text = '';
    if (changed.has('refusal') && this.refusal) this.text ||= this.#sent;
    else if (changed.has('place') && !isTypingOn) this.#sent = '';
    this.#hadFocus = Boolean(focused);
  }

  override updated(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    // The next move's choices start at the first, so that Enter confirms one move after another.
    const isAmongChoices = changed.has('place') && focused?.matches('.choices *');
    if (this.#hadFocus && (!focused || isAmongChoices)) this.focus({ preventScroll: true });
    if (changed.has('refusal') && this.refusal) this.scrollIntoView({ block: 'nearest' });
  }

  #give(san: string | null, typed = false): void {
    [this.#sent, this.text] = [typed && san ? san : '', ''];
    emit<GivenMove>(this, 'move', { san, typed });
  }

  #submit(event: Event): void {
    event.preventDefault();
    if (this.text.trim()) this.#give(this.text.trim(), true);
    else this.renderRoot.querySelector('input')?.focus();
  }

  #type({ target }: Event): void {
    this.text = (target as HTMLInputElement).value;
  }

  #drawChoice(choice: MoveChoice, kind = ''): TemplateResult {
    const { san, label } = typeof choice === 'string' ? { san: choice, label: choice } : choice;
    return html`<button class="button ${kind}" @click=${() => this.#give(san)}>${label}</button>`;
  }

  override render(): TemplateResult {
    const { san, refusal } = this;
    const meant = refusal?.choices?.map(spelledOut);
    const confirm = san && !meant ? this.#drawChoice({ san, label: `✓ ${san}` }, 'primary') : nothing;
    const choices = meant ?? this.choices;
    const end = html`<button class="button" type="button" @click=${() => this.#give(null)}>End here</button>`;
    return html`<div aria-live="assertive">${meant && html`<p class="warning">That fits more than one move. Which is it?</p>`}</div>
      <div class="choices" role="group" aria-label="Choices" ?hidden=${!san && choices.length === 0}>${confirm}${choices.map((choice) => this.#drawChoice(choice))}</div>
      <form @submit=${this.#submit}>
        <input class="field" aria-label="Type the move" placeholder=${san || choices.length > 0 ? 'or type it' : 'Type the move'}
          maxlength="20" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="go"
          .value=${live(this.text)} @input=${this.#type}>
        <button class="button">Set</button>${this.ending === 'offered' ? end : nothing}
      </form>
      <div aria-live="assertive">${refusal && !meant ? html`<p class="refusal">${refusal.message}</p>` : nothing}</div>`;
  }
}

define('chesslens-move-entry', MoveEntry);
