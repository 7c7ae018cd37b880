// A book in the Board tab: the grid of its diagrams, or the one that the address names.
import type { Reader } from 'chesslens';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import diagramStyles from '../../elements/diagram/diagram.css';
import controls from '../../elements/parts/controls.css';
import { define, emit } from '../../elements/parts/element.js';
import { icon } from '../../elements/parts/icons.js';
import { pause } from '../../elements/parts/pause.js';
import { count } from '../../elements/parts/wording.js';
import { nameOf } from '../board/open-board.js';
import { send } from '../send/send.js';
import fixedBar from '../shell/fixed-bar.css';
import { go, hashOf } from '../shell/routes.js';
import styles from './book-view.css';
import './diagram-view.js';
import { type Diagram, keyOf, placeOf } from './diagram.js';
import { doubtfulDiagrams, keptDiagrams } from './edited-book.js';
import { setLeftOut, setTurn } from './edits.js';
import gridStyles from './grid.css';
import { drawGrid, portionSize } from './grid.js';
import type { OpenBook } from './open-book.js';
import { closeOtherBooks, openBook } from './open-books.js';
import { arranged, doubtfulAfter } from './order.js';
import { drawAssumed, drawFailures, drawFileRequest, drawProgress } from './overview.js';
import { sendablesOf } from './sendables.js';

/** It shows one book for life. It sends `damaged` if that does not open, and `gone` when it is deleted. */
class BookView extends LitElement {
  static override styles = [controls, diagramStyles, fixedBar, gridStyles, styles];
  static override properties = {
    shown: { attribute: false },
    open: { state: true },
    portion: { state: true },
    held: { state: true },
  };

  declare reader: Reader;
  /** The id of the book. */
  declare item: string;
  /** The key of the diagram that is in the editor. */
  declare shown: string | null;
  declare private open: OpenBook | undefined;
  declare private portion: number;
  /** The keys in the order that the grid had when the player came into it. */
  declare private held: string[] | undefined;
  #order: Diagram[] = [];
  #follow = () => (this.open?.isGone ? emit(this, 'gone') : this.requestUpdate());

  constructor() {
    super();
    this.portion = 0;
  }

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    closeOtherBooks(this.item);
    const open = await openBook(this.reader, this.item);
    // Checking the book was one task's worth of work, and drawing it is another.
    await pause(0);
    if (!this.isConnected) return;
    if (!open) return emit(this, this.open ? 'gone' : 'damaged');
    this.open = open;
    open.addEventListener('change', this.#follow);
    this.#follow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.open?.removeEventListener('change', this.#follow);
  }

  /** A page that arrives adds to what is held, so that not even one that is tried again comes between. */
  override willUpdate(changed: PropertyValues): void {
    this.#order = this.open ? arranged(this.open.book, this.held) : [];
    if (this.shown || this.held) this.held = this.#order.map(keyOf);
    const left = this.#order.findIndex((diagram) => keyOf(diagram) === changed.get('shown'));
    if (left >= 0) this.portion = Math.floor(left / portionSize);
  }

  override updated(changed: PropertyValues): void {
    const left = changed.get('shown');
    if (left === undefined) return;
    const tile = [...this.renderRoot.querySelectorAll<HTMLElement>('[data-key]')].find(
      ({ dataset }) => dataset.key === left,
    );
    if (tile) tile.scrollIntoView({ block: 'center' });
    else scrollTo(0, 0);
    (tile ?? this.renderRoot.querySelector('h1'))?.focus({ preventScroll: true });
  }

  #addressOf = (diagram?: Diagram): string =>
    `${hashOf('board', this.item)}${diagram ? `?diagram=${keyOf(diagram)}` : ''}`;

  async #showPortion(portion: number): Promise<void> {
    this.portion = portion;
    await this.updateComplete;
    this.renderRoot.querySelector('.portions')?.scrollIntoView({ block: 'nearest' });
    // The button below the grid goes with the last portion.
    if (!this.shadowRoot?.activeElement?.matches('.portions *'))
      this.renderRoot.querySelector<HTMLElement>('[data-key]')?.focus({ preventScroll: true });
  }

  #drawGrid(open: OpenBook): TemplateResult | typeof nothing {
    return drawGrid({
      order: this.#order,
      corrections: open.book.corrections,
      portion: this.portion,
      isSorted: !this.held || arranged(open.book).every((diagram, index) => diagram === this.#order[index]),
      addressOf: this.#addressOf,
      setTurn: (diagram, turn) => open.edit(setTurn(open.book, diagram, turn)),
      setLeftOut: (diagram, leftOut) => open.edit(setLeftOut(open.book, diagram, leftOut)),
      showPortion: (portion) => this.#showPortion(portion),
      sort: () => {
        [this.held, this.portion] = [undefined, 0];
      },
      hold: () => {
        this.held ??= this.#order.map(keyOf);
      },
    });
  }

  #drawSteps(open: OpenBook): TemplateResult | typeof nothing {
    if (keptDiagrams(open.book).length === 0) return nothing;
    const { length } = doubtfulDiagrams(open.book);
    const check = () => go(this.#addressOf(doubtfulAfter(open.book, this.#order)));
    const sendAll = () => send(this.reader, sendablesOf(this.reader, nameOf(open.entry), open.book));
    return html`<div class="fixed-bar" role="group" aria-label="Next step">
      <button class=${length > 0 ? 'button' : 'button primary'} @click=${sendAll}>Export</button>
      ${length > 0 ? html`<button class="button primary" @click=${check}>Check ${count(length, 'diagram')}</button>` : nothing}
    </div>`;
  }

  #drawBook(open: OpenBook): TemplateResult {
    return html`<div class="bar"><h1 tabindex="-1"><bdi>${nameOf(open.entry)}</bdi></h1><slot></slot></div>
      <div class="book">
        ${open.trouble ? html`<p class="refusal" role="alert">The reading has stopped. ${open.trouble}</p>` : nothing}
        ${drawFileRequest(open)}
        <div class="overview">${drawProgress(open)} ${drawAssumed(open)} ${this.#drawSteps(open)}</div>
        ${this.#drawGrid(open)} ${drawFailures(open)}
      </div>`;
  }

  #drawDiagram(open: OpenBook, diagram: Diagram): TemplateResult {
    const [key, { label }] = [keyOf(diagram), diagram.sight];
    const leftOut = open.book.corrections[key]?.leftOut;
    const next = () => doubtfulAfter(open.book, this.#order, key);
    return html`<div class="bar">
        <a class="button sign plain" href=${this.#addressOf()} aria-label="Back to the book" title="Back to the book">${icon('back')}</a>
        <div class="name"><h1 tabindex="-1"><bdi>${label ?? nameOf(open.entry)}</bdi></h1><p class="hint">${placeOf(diagram)}</p></div>
        <button class="button plain" @click=${() => open.edit(setLeftOut(open.book, diagram, !leftOut))}>${leftOut ? 'Put back' : 'Leave out'}</button>
      </div>
      ${drawFileRequest(open)}
      <app-book-diagram .reader=${this.reader} .open=${open} .file=${open.file} .diagram=${diagram}
        .correction=${open.book.corrections[key]} .isLast=${!next()}
        @done=${() => go(this.#addressOf(next()), { replace: true })}></app-book-diagram>`;
  }

  override render(): TemplateResult {
    if (!this.open) return html`<h1 class="unseen">Book</h1>`;
    const diagram = this.shown && this.#order.find((other) => keyOf(other) === this.shown);
    return diagram ? this.#drawDiagram(this.open, diagram) : this.#drawBook(this.open);
  }
}

define('app-book', BookView);
