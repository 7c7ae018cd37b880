// The buttons and the keys that step through a game.
import { html, LitElement, type TemplateResult } from 'lit';
import controls from '../parts/controls.css';
import { define, emit } from '../parts/element.js';
import { icon } from '../parts/icons.js';
import styles from './steps.css';

const within = (place: number, last: number): number => Math.max(0, Math.min(place, last));

/** Where a key asks to go, from 0 to `last`. In a field or a dialog, the keys are its own. */
export function steppedByKey(event: KeyboardEvent, at: number, last: number): number | undefined {
  const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
  const isTaken = event.composedPath().some((part) => (part as Element).matches?.('input, select, textarea, dialog'));
  if (wanted === undefined || isTaken || event.defaultPrevented) return undefined;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return undefined;
  event.preventDefault();
  return within(wanted, last);
}

/** It sends `step` with a place from 0 to `last`. Its children follow its buttons. */
export class Steps extends LitElement {
  static override styles = [controls, styles];
  static override properties = { at: { type: Number }, last: { type: Number } };

  declare at: number;
  declare last: number;

  constructor() {
    super();
    Object.assign(this, { at: 0, last: 0 });
  }

  #drawButton(sign: 'first' | 'back' | 'on' | 'last', name: string, wanted: number): TemplateResult {
    const place = within(wanted, this.last);
    return html`<button class="button ${sign}" data-repeats aria-label=${name} title=${name} aria-disabled=${place === this.at}
      @click=${() => place !== this.at && emit(this, 'step', place)}>${icon(sign)}</button>`;
  }

  override render(): TemplateResult {
    return html`${this.#drawButton('first', 'First move', 0)}${this.#drawButton('back', 'Move before', this.at - 1)}
      ${this.#drawButton('on', 'Move after', this.at + 1)}${this.#drawButton('last', 'Last move', this.last)}<slot></slot>`;
  }
}

define('chesslens-steps', Steps);
