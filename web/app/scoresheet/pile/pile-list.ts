// The pile's games, in order.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import controls from '../../../elements/parts/controls.css';
import { define, emit } from '../../../elements/parts/element.js';
import { type Page, pagesOf } from '../../../elements/scoresheet/state.js';
import type { Game } from '../game.js';
import { type Services, servicesProperty } from '../services.js';
import { join, move, retry, separateGame } from './actions.js';
import type { Destination } from './grouping.js';
import { Likeness } from './likeness.js';
import './page-dialog.js';
import styles from './pile-list.css';
import { drawRow, type Row, type RowHost } from './row.js';

// Hundreds of rows would hold the page up at each change, so more are drawn only as the last ones come on view.
const rowsAtOnce = 30;
const rowsAhead = 8;

/** It sends `show` with the id of a game to review. */
export class PileList extends LitElement {
  static override styles = [controls, styles];
  static override properties = {
    services: servicesProperty,
    currentId: {},
    enlarged: { state: true },
    rowCount: { state: true },
  };

  declare services: Services;
  /** The game that the user has come from. */
  declare currentId: string;
  declare private enlarged: Blob | undefined;
  declare private rowCount: number;
  readonly #likeness = new Likeness();
  readonly #drawMore = () => {
    if (this.rowCount < this.services.games.pile.length) this.rowCount += rowsAtOnce;
  };
  readonly #watcher = new IntersectionObserver((rows) => rows.some((row) => row.isIntersecting) && this.#drawMore());
  /** The game whose button takes the focus once it is drawn, since the control that had it has gone. */
  #toFocus: string | undefined;

  readonly #host: RowHost = {
    enlarge: ({ blob }) => {
      this.enlarged = blob;
    },
    review: ({ id }) => emit(this, 'show', id),
    retry: (game) => retry(this.services.games, game),
    join: (game, into, side) => {
      join(this.services.games, game, into, side);
      this.#toFocus = into.id;
    },
    separate: (game) => {
      separateGame(this.services.games, game);
      this.#focusOn(game.id);
    },
  };

  constructor() {
    super();
    this.rowCount = rowsAtOnce;
  }

  override willUpdate(): void {
    if (!this.hasUpdated) this.#toFocus = this.currentId;
  }

  #focusOn(id: string | undefined): void {
    const at = this.services.games.pile.findIndex((game) => game.id === id);
    this.renderRoot.querySelectorAll<HTMLElement>('.action')[at]?.focus();
  }

  override updated(): void {
    const at = this.services.games.pile.findIndex(({ id }) => id === this.#toFocus);
    if (at >= this.rowCount) requestAnimationFrame(this.#drawMore);
    else {
      this.#focusOn(this.#toFocus);
      this.#toFocus = undefined;
    }
    this.#watcher.disconnect();
    for (const row of this.renderRoot.querySelectorAll(`li:nth-child(n + ${this.rowCount - rowsAhead})`))
      this.#watcher.observe(row);
  }

  #rowOf(game: Game, index: number, alike: number | undefined): Row {
    const { games, queue } = this.services;
    const partner = alike ?? index - 1;
    return {
      game,
      number: index + 1,
      partner: games.pile[partner],
      partnerNumber: partner + 1,
      readsLikePartner: alike !== undefined,
      isBeingRead: queue.isReading(game.id),
      isCurrent: game.id === this.currentId,
    };
  }

  #drawDialog(): TemplateResult | typeof nothing {
    const { games } = this.services;
    const isEnlarged = ({ blob }: Page) => blob === this.enlarged;
    const game = this.enlarged && games.pile.find((one) => pagesOf(one).some(isEnlarged));
    const page = game && pagesOf(game).find(isEnlarged);
    // Another window may have taken it away.
    if (!page) this.enlarged = undefined;
    if (!page) return nothing;
    const answer = ({ detail: to }: CustomEvent<Destination | undefined>) => {
      this.enlarged = undefined;
      if (!to) return;
      const at = games.pile.indexOf(game);
      move(games, page, to);
      this.#toFocus = (
        games.pile.find((one) => pagesOf(one).includes(page)) ??
        games.pile[at] ??
        games.pile.at(-1)
      )?.id;
    };
    return html`<app-page-dialog .page=${page} .pile=${games.pile} @answer=${answer}></app-page-dialog>`;
  }

  override render(): TemplateResult {
    const { pile } = this.services.games;
    const games = pile.slice(0, this.rowCount);
    const alike = this.#likeness.earlierCopiesIn(games);
    const rows = games.map((game, index) => this.#rowOf(game, index, alike[index]));
    const drawn = repeat(
      rows,
      ({ game }) => game.id,
      (row) => guard(Object.values(row), () => drawRow(row, this.#host)),
    );
    return html`<ol aria-label="Pile">${drawn}</ol>${this.#drawDialog()}`;
  }
}

define('app-pile-list', PileList);
