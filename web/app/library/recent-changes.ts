// The steps that dropped or replaced work, in any tab, and the way to give them up for good.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import controls from '../../elements/parts/controls.css';
import { define } from '../../elements/parts/element.js';
import { icon } from '../../elements/parts/icons.js';
import { count } from '../../elements/parts/wording.js';
import { ask } from '../shell/ask.js';
import { hashOf } from '../shell/routes.js';
import { tell } from '../shell/toast.js';
import type { Entry } from '../store/items.js';
import { keptDays, type Step, stepsUpTo } from '../store/steps.js';
import { forgetSteps, takeStep } from '../store/store.js';
import { formatMoment } from './dates.js';
import { nameOf } from './facts.js';
import page from './page.css';
import styles from './recent-changes.css';

const rowsAtOnce = 30;

export const recentChanges = (steps: readonly Step[]): Step[] => steps.filter(({ drops }) => drops).reverse();

class RecentChanges extends LitElement {
  static override styles = [controls, page, styles];
  static override properties = { steps: { attribute: false }, entries: { attribute: false }, limit: { state: true } };

  /** All of them, since one may take others along. */
  declare steps: readonly Step[];
  declare entries: readonly Entry[];
  declare private limit: number | undefined;

  async #empty(): Promise<void> {
    const question = 'Erase what was deleted or replaced? No change so far can be undone after that, in any tab.';
    if (!(await ask(question, { erase: 'Erase for good' }))) return;
    await forgetSteps();
    tell('Recent changes are emptied.');
    this.renderRoot.querySelector('h1')?.focus();
  }

  #drawStep(step: Step): TemplateResult {
    const [way, verb, others] =
      step.undoneAt === undefined ? (['undo', 'Undo', 'later'] as const) : (['redo', 'Redo', 'earlier'] as const);
    const entry = step.ids.length === 1 ? this.entries.find(({ id }) => id === step.ids[0]) : undefined;
    const along = stepsUpTo(this.steps, way, step).length - 1;
    const details = [
      entry && !step.label.includes('“') ? nameOf(entry) : '',
      formatMoment(step.at),
      along > 0 ? `${verb} takes ${count(along, `${others} step`)} along` : '',
    ];
    return html`<li class=${way === 'redo' ? 'undone' : ''}>
      <div><p class="label">${step.label}</p><p class="hint">${details.filter(Boolean).join(' · ')}</p></div>
      <button class="button" aria-label="${verb}: ${step.label}" @click=${() => takeStep(way, [step.id])}>${verb}</button>
    </li>`;
  }

  override render(): TemplateResult {
    const [recent, limit] = [recentChanges(this.steps), this.limit ?? rowsAtOnce];
    const showMore = () => {
      this.limit = limit + rowsAtOnce;
    };
    const rows = repeat(
      recent.slice(0, limit),
      ({ id }) => id,
      (step) => this.#drawStep(step),
    );
    return html`<div class="page">
      <div class="heading">
        <a class="button sign plain" href=${hashOf('library')} aria-label="Back" title="Back">${icon('back')}</a>
        <h1 tabindex="-1">Recent changes</h1>
        ${this.steps.length > 0 ? html`<button class="button small" @click=${this.#empty}>Empty</button>` : nothing}
      </div>
      <p class="hint">
        What you delete or replace stays on this device for ${keptDays} days, with its photos, so that you can have it back.
        Empty this list to erase it now, and to free the room.
      </p>
      ${recent.length > 0 ? html`<ul aria-label="Changes">${rows}</ul>` : html`<p class="nothing">Nothing has been deleted or replaced.</p>`}
      ${recent.length > limit ? html`<button class="button" @click=${showMore}>Show more</button>` : nothing}
    </div>`;
  }
}

define('app-recent-changes', RecentChanges);
