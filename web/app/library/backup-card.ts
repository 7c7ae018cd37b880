// The buttons that make and restore a backup, and what came of that.
import type { Reader } from 'chesslens';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import controls from '../../elements/parts/controls.css';
import { define, messageOf } from '../../elements/parts/element.js';
import { takeFiles } from '../../elements/parts/picture-input.js';
import { offerReload } from '../shell/ask.js';
import styles from './backup-card.css';
import { describeSafety } from './safety.js';

type Transfer = typeof import('./transfer.js');

export class BackupCard extends LitElement {
  static override styles = [controls, styles];
  static override properties = { isEmpty: { type: Boolean }, outcome: { state: true }, failure: { state: true } };

  declare reader: Reader;
  /** Whether the library is. */
  declare isEmpty: boolean;
  declare private outcome: string | undefined;
  declare private failure: string | undefined;
  #work: Promise<void> = Promise.resolve();
  #isBackingUp = false;

  /** One waits for the other, so that a backup is whole and a file that was chosen is not passed over. */
  #perform(doing: string, work: (transfer: Transfer) => Promise<string>): Promise<void> {
    this.#work = this.#work.then(async () => {
      [this.outcome, this.failure] = [doing, undefined];
      try {
        const transfer = await import('./transfer.js').catch(offerReload);
        this.outcome = transfer && (await work(transfer));
      } catch (error) {
        [this.outcome, this.failure] = [undefined, messageOf(error)];
      }
      await this.updateComplete;
      this.scrollIntoView({ block: 'nearest' });
    });
    return this.#work;
  }

  async #backUp(): Promise<void> {
    if (this.#isBackingUp) return;
    this.#isBackingUp = true;
    await this.#perform('Making the backup…', ({ backUp }) => backUp(this.reader));
    this.#isBackingUp = false;
  }

  #restore(event: Event): void {
    for (const file of takeFiles(event)) this.#perform('Restoring…', ({ restore }) => restore(this.reader, file));
  }

  override render(): TemplateResult {
    return html`<section class="card" aria-labelledby="title">
      <h2 id="title">Backup</h2>
      <p class="hint">${until(describeSafety())}</p>
      <div class="row">
        ${this.isEmpty ? nothing : html`<button class="button primary" @click=${this.#backUp}>Back up everything</button>`}
        <label class="button"><input type="file" @change=${this.#restore}>Restore a backup</label>
      </div>
      <p role="status">${this.outcome}</p>
      ${this.failure ? html`<p class="refusal" role="alert">${this.failure}</p>` : nothing}
    </section>`;
  }
}

define('app-backup', BackupCard);
