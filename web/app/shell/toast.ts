// Says for a moment what has just been done, and offers to undo it if it dropped any work.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import controls from '../../elements/parts/controls.css';
import { define } from '../../elements/parts/element.js';
import { count } from '../../elements/parts/wording.js';
import type { Step } from '../store/steps.js';
import { onSteps, takeStep } from '../store/store.js';
import styles from './toast.css';

interface Notice {
  text: string;
  undoes?: Step | undefined;
}

const shownMs = 7000;
let showNotice = (_?: Notice): void => {};

export const tell = (text: string): void => showNotice({ text });

onSteps((taken) => {
  if (!taken) return;
  const { step, way, others } = taken;
  // An offer to undo must not outlast the next edit, which it would take along.
  if (way === 'do') return showNotice(step.drops ? { text: `${step.label}.`, undoes: step } : undefined);
  const along = others > 0 ? `, and ${count(others, way === 'undo' ? 'later step' : 'earlier step')}` : '';
  tell(`${way === 'undo' ? 'Undone' : 'Redone'}: ${step.label}${along}.`);
});

class Toast extends LitElement {
  static override styles = [controls, styles];
  static override properties = { notice: { state: true } };

  declare private notice: Notice | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    showNotice = (notice) => {
      this.notice = notice;
      clearTimeout(this.#timer);
      if (notice) this.#timer = setTimeout(showNotice, shownMs);
    };
  }

  override render(): TemplateResult {
    const { text, undoes } = this.notice ?? {};
    const undo =
      undoes &&
      html`<button class="button" aria-label="Undo: ${undoes.label}" @click=${() => takeStep('undo', [undoes.id])}>Undo</button>`;
    return html`<div class=${text ? 'toast' : 'unseen'}><p role="status">${text}</p>${undo ?? nothing}</div>`;
  }
}

define('app-toast', Toast);
