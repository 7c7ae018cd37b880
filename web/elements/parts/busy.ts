// Says that a picture is being read, and how much of the reader has yet to load.
import type { Progress } from 'chesslens';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import controls from './controls.css';
import { define } from './element.js';
import { onReaderProgress } from './reader.js';

class Busy extends LitElement {
  static override styles = controls;
  static override properties = { doing: {}, progress: { state: true } };

  /** Such as "Reading the board…". */
  declare doing: string;
  declare private progress: Progress | undefined;
  #stopListening = () => {};

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopListening = onReaderProgress((progress) => {
      this.progress = progress;
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening();
    this.progress = undefined;
  }

  override render(): TemplateResult {
    const { loaded = 0, total = 0 } = this.progress ?? {};
    return html`<div class="card">
      <p role="status">${loaded < total ? 'Loading the reader…' : this.doing}</p>
      <progress aria-label="Progress" value=${loaded < total ? loaded / total : nothing}></progress>
    </div>`;
  }
}

define('chesslens-busy', Busy);
