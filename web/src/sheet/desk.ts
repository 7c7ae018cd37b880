// Decides which game is under review: one that was just read, one from the library, or the pile's next.
import type { Reader } from 'chesslens';
import { byId, partOf } from '../elements.js';
import { whenOpened } from '../library/opening.js';
import { type Item, load } from '../library/store.js';
import type { Notices } from '../notices.js';
import { type Game, isFinished, isRead, type ReadGame, unread } from './game.js';
import type { Pile } from './pile/pile.js';
import { type Review, startReview } from './review.js';
import { gameIn } from './stored.js';

const damaged = 'That game is damaged, or from a newer chesslens. The library can still export its moves.';

export class Desk {
  readonly review: Review;
  /** A game of the pile that the player wants to see as soon as it is read. */
  awaitedId: string | undefined;
  onChange = () => {};
  readonly #pile: Pile;
  readonly #notices: Notices;
  readonly #unshowable = new Set<string>();
  // Looking up the game of the last visit counts as work.
  #running = 1;
  #hasRun = false;

  constructor(reader: Reader, notices: Notices, pile: Pile) {
    [this.#pile, this.#notices] = [pile, notices];
    this.review = startReview({
      reader,
      correct: (work) => this.run(work, true),
      keep: (game) => pile.put(game),
      reopen: async (id) => this.#openItem(await load(id)),
    });
    pile.listen((id, game) => this.#follow(id, game));
    this.#resume(history.state?.game);
    whenOpened('scoresheet', (item) => pile.ready.then(() => this.#openItem(item)));
    addEventListener('hashchange', () => this.settle());
  }

  get shownId(): string | undefined {
    return this.review.shown()?.id ?? this.awaitedId;
  }

  /** Newer work takes over from older. `quick` work neither shows progress nor scrolls. */
  async run(work: (signal: AbortSignal) => Promise<void>, quick = false): Promise<void> {
    this.#running++;
    this.#hasRun = true;
    await this.#notices.run((signal) => work(signal).then(this.review.written), { quick });
    this.#running--;
    this.settle();
  }

  /** A game that has not been read waits in the pile. */
  open(game: Game): void {
    if (isRead(game)) this.#show(game, false);
    else {
      this.run(async () => {
        this.review.close();
        this.awaitedId = game.id;
        if (game.pile === undefined) this.#pile.put(unread(game, { pile: this.#pile.end }));
      }, true);
    }
  }

  settle(): void {
    const isShowing = this.review.shown() !== undefined;
    const awaited = this.#pile.get(this.awaitedId);
    if (isShowing || !awaited || awaited.failure) this.awaitedId = undefined;
    byId('review').hidden = !isShowing;
    byId('scoresheet-view').classList.toggle('has-result', isShowing);
    byId('awaited').hidden = this.awaitedId === undefined;
    this.onChange();
    if (this.#running > 0) return;
    // An entry of the browser's history outlasts a reload, and a tab that the phone has put to sleep.
    if (location.hash === '#scoresheet' && history.state?.game !== this.shownId)
      history.replaceState({ game: this.shownId }, '');
    // Showing a game would take away a failure that the player has yet to read.
    const hasFailed = !partOf(byId('scoresheet-view'), '.failure').hidden;
    const read =
      isShowing || hasFailed ? [] : this.#pile.games.filter(isRead).filter(({ id }) => !this.#unshowable.has(id));
    const next = this.awaitedId
      ? read.find((game) => game === awaited)
      : (read.find((game) => !isFinished(game)) ?? read[0]);
    if (next) this.#show(next, true);
  }

  async #resume(id: string | undefined): Promise<void> {
    const [item] = await Promise.all([id === undefined ? undefined : load(id), this.#pile.ready]);
    if (item && !this.#hasRun) this.#openItem(item);
    this.#running--;
    this.settle();
  }

  #openItem(item: Item | undefined): void {
    const game = item && (this.#pile.get(item.id) ?? gameIn(item));
    if (game) this.open(game);
    else this.run(() => Promise.reject(new Error(item ? damaged : 'That game is no longer in the library.')));
  }

  #show(game: ReadGame, quick: boolean): void {
    this.run(async (signal) => {
      try {
        await this.review.open(game, signal);
      } catch {
        signal.throwIfAborted();
        this.#unshowable.add(game.id);
        this.awaitedId = undefined;
        throw new Error(damaged);
      }
    }, quick);
  }

  /** The game under review may be regrouped, deleted from the library, or changed in another window. */
  #follow(id: string, game: Game | undefined): void {
    const shown = this.review.shown();
    if (id === shown?.id && game !== shown) {
      if (game && isRead(game)) this.#show(game, true);
      else {
        this.review.close();
        this.awaitedId = game?.id;
      }
    }
    // Regrouping changes several games in one go.
    queueMicrotask(() => this.settle());
  }
}
