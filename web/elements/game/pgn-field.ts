// A game's PGN, which the reader writes a moment after each edit, and a button that copies it.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import controls from '../parts/controls.css';
import { define, messageOf } from '../parts/element.js';
import styles from './pgn-field.css';

interface Written {
  of: Promise<string>;
  text: string;
  failure?: string;
}

export class PgnField extends LitElement {
  static override styles = [controls, styles];
  static override properties = {
    pgn: { attribute: false },
    retry: { attribute: false },
    written: { state: true },
    outcome: { state: true },
  };

  /** Only the latest counts. */
  declare pgn: Promise<string> | undefined;
  /** Asks for another `pgn`, after one has failed. */
  declare retry: (() => void) | undefined;
  declare private written: Written | undefined;
  declare private outcome: 'Copied' | 'Selected' | undefined;

  override willUpdate(changed: PropertyValues): void {
    const { pgn } = this;
    if (!changed.has('pgn') || !pgn) return;
    const show = (written: Written) => {
      if (pgn !== this.pgn) return;
      if (written.text !== this.written?.text) this.outcome = undefined;
      this.written = written;
    };
    pgn.then(
      (text) => show({ of: pgn, text }),
      (error) => show({ of: pgn, text: '', failure: messageOf(error) }),
    );
  }

  async #latestText(): Promise<string> {
    while (this.pgn && this.written?.of !== this.pgn)
      await this.pgn.catch(() => undefined).then(() => this.updateComplete);
    return this.written?.text ?? '';
  }

  async #copy(): Promise<void> {
    const text = await this.#latestText();
    if (!text) return;
    try {
      await navigator.clipboard.writeText(text);
      this.outcome = 'Copied';
    } catch {
      // A page on plain HTTP has no clipboard.
      this.renderRoot.querySelector('textarea')?.select();
      this.outcome = 'Selected';
    }
  }

  override render(): TemplateResult {
    const { of, text = '', failure } = this.written ?? {};
    const button =
      failure && this.retry
        ? html`<button class="button" @click=${() => this.retry?.()}>Try again</button>`
        : html`<button class="button" aria-live="polite" aria-disabled=${of === this.pgn && !text} @click=${this.#copy}>${this.outcome ?? 'Copy'}</button>`;
    return html`<label for="pgn">PGN</label>${button}
      <textarea id="pgn" class="field" rows="6" readonly spellcheck="false" aria-busy=${of !== this.pgn} .value=${text}></textarea>
      ${failure ? html`<p class="refusal" role="alert">The PGN could not be written. ${failure}</p>` : nothing}`;
  }
}

define('chesslens-pgn-field', PgnField);
