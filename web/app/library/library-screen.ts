// The Library tab: find, open, send, rename and delete what the other tabs have kept.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import diagram from '../../elements/diagram/diagram.css';
import controls from '../../elements/parts/controls.css';
import { define } from '../../elements/parts/element.js';
import { count } from '../../elements/parts/wording.js';
import { hashOf } from '../shell/routes.js';
import { Screen } from '../shell/screen.js';
import { tell } from '../shell/toast.js';
import type { Entry } from '../store/items.js';
import type { Scope } from '../store/steps.js';
import { allSteps, onSteps } from '../store/store.js';
import { BackupCard } from './backup-card.js';
import { deleteEntries, renameEntry, topic } from './edits.js';
import { nameOf } from './facts.js';
import styles from './library.css';
import { filters, Listing, type View } from './listing.js';
import { askName } from './name-dialog.js';
import page from './page.css';
import { recentChanges } from './recent-changes.js';
import rowStyles from './row.css';
import { drawRow, type RowActions } from './row.js';
import { isInSafari } from './safety.js';
import { isSendable, sendEntries } from './sending.js';

const rowsAtOnce = 20;
const changesPath = 'changes';

const safariWarning = html`<p class="warning">
  Safari may erase this library after a week without a visit. Adding chesslens to your home screen keeps your data: tap Share,
  then Add to Home Screen, or Add to Dock on a Mac. The app has a library of its own, so back up here and restore there.
</p>`;

export class LibraryScreen extends Screen {
  static override styles = [controls, diagram, page, styles, rowStyles];
  static override properties = { limit: { state: true } };

  declare private limit: number;
  #listing = new Listing(this);
  /** It outlives a visit to the other page, as its work may. */
  #backup = new BackupCard();
  #hadFocus = false;
  #actions: RowActions = {
    send: (entry) => sendEntries(this.reader, [entry]),
    rename: (entry) => askName(nameOf(entry)).then((name) => (name === null ? undefined : renameEntry(entry, name))),
    remove: (entry) => deleteEntries([entry]),
  };

  constructor() {
    super();
    this.limit = rowsAtOnce;
    onSteps(() => this.route?.path === changesPath && this.requestUpdate());
  }

  override get undoScope(): Scope {
    return this.route.path === changesPath ? recentChanges(allSteps()).map(({ id }) => id) : [topic];
  }

  override receiveText(query: string): void {
    this.#show({ query });
  }

  override willUpdate(): void {
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
    Object.assign(this.#backup, { reader: this.reader, isEmpty: !this.#listing.entries?.length });
  }

  override updated(): void {
    // What had the focus has been deleted.
    if (this.#hadFocus && !this.shadowRoot?.activeElement)
      this.renderRoot.querySelector('h1')?.focus({ preventScroll: true });
  }

  #show(view: Partial<View>): void {
    this.limit = rowsAtOnce;
    this.#listing.show(view);
  }

  async #showMore(): Promise<void> {
    const first = this.limit;
    this.limit += rowsAtOnce;
    await this.updateComplete;
    this.renderRoot.querySelectorAll<HTMLElement>('li a')[first]?.focus();
  }

  async #deleteAll(shown: readonly Entry[]): Promise<void> {
    if (await this.#listing.stillFinds(shown)) await deleteEntries(shown);
    else tell('The list has just changed, so nothing was deleted. Look at it again.');
  }

  #drawSearch(): TemplateResult {
    const { filter, query } = this.#listing.view;
    const choices = (Object.entries(filters) as [View['filter'], string][]).map(
      ([value, label]) => html`<label class="button plain">
        <input type="radio" name="filter" .checked=${value === filter} @change=${() => this.#show({ filter: value })}>${label}
      </label>`,
    );
    return html`<div class="search" role="search">
      <input class="field" type="search" aria-label="Search the library" placeholder="Names, events, moves, 1-0 or a FEN"
        maxlength="10000" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" .value=${query}
        @input=${({ target }: Event) => this.#show({ query: (target as HTMLInputElement).value })}>
      <fieldset aria-label="Show">${choices}</fieldset>
    </div>`;
  }

  #drawTally(found: readonly Entry[]): TemplateResult {
    const sendable = found.filter(isSendable);
    const button = (verb: string, { length }: readonly Entry[], act: () => void) =>
      length > 1 ? html`<button class="button small plain" @click=${act}>${verb} these ${length}</button>` : nothing;
    return html`<div class="tally">
      <p role="status">${found.length > 0 ? count(found.length, 'item') : 'Nothing here matches.'}</p>
      ${button('Send', sendable, () => sendEntries(this.reader, sendable))}
      ${button('Delete', found, () => this.#deleteAll(found))}
    </div>`;
  }

  #drawListing(): TemplateResult | typeof nothing {
    const { entries, found } = this.#listing;
    if (!entries) return nothing;
    if (entries.length === 0) {
      return html`<p class="nothing">
        Nothing here yet. Each position and game that you read is kept here, with your corrections, so you can come back to it.
      </p>`;
    }
    const rows = repeat(
      found.slice(0, this.limit),
      ({ id }) => id,
      (entry) => guard([entry], () => drawRow(entry, this.#actions)),
    );
    return html`${this.#drawSearch()} ${this.#drawTally(found)}
      ${found.length > 0 ? html`<ul class="items" aria-label="Items">${rows}</ul>` : nothing}
      ${found.length > this.limit ? html`<button class="button" @click=${this.#showMore}>Show more</button>` : nothing}`;
  }

  override render(): TemplateResult {
    const { entries, isSearching } = this.#listing;
    if (this.route.path === changesPath)
      return html`<app-recent-changes .steps=${allSteps()} .entries=${entries ?? []}></app-recent-changes>`;
    return html`<div class="page">
      <div class="heading">
        <h1 tabindex="-1">Library</h1>
        <a class="button small plain" href=${hashOf('library', changesPath)}>Recent changes</a>
      </div>
      ${isInSafari() ? safariWarning : nothing}
      <div class="listing" aria-busy=${!entries || isSearching}>${this.#drawListing()}</div>
      ${this.#backup}
    </div>`;
  }
}

define('app-library', LibraryScreen);
