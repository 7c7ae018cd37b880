// The games of the pile, in order and in step with the library. Every scoresheet's game is changed through it.
import type { Reader } from 'chesslens';
import type { Entry } from '../../library/items.js';
import { isGone, list, load, onChange, remove } from '../../library/store.js';
import type { Game } from '../game.js';
import { gameIn, store } from '../stored.js';

/** No game means that it was deleted. */
export type GameListener = (id: string, game: Game | undefined) => void;

// A restored game may have the place of another.
const byPlace = (a: Game | Entry, b: Game | Entry) => Number(a.pile) - Number(b.pile) || a.id.localeCompare(b.id);

export class Pile {
  games: Game[] = [];
  /** Resolves once the pile of an earlier visit is back. */
  readonly ready: Promise<void>;
  readonly #listeners: GameListener[] = [];
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
    onChange((id, isOwn) => isOwn || this.#fetch(id));
    this.ready = list().then(async (entries) => {
      const piled = entries.filter(({ pile }) => pile !== undefined).sort(byPlace);
      for (const { id } of piled) await this.#fetch(id);
    });
  }

  get(id: string | undefined): Game | undefined {
    return this.games.find((game) => game.id === id);
  }

  /** The place after the last game. */
  get end(): number {
    return (this.games.at(-1)?.pile ?? 0) + 1;
  }

  /** Stores a game, which is in the pile if it has a place there. */
  put(game: Game): void {
    store(this.#reader, game);
    this.#set(game.id, game);
  }

  delete(id: string): void {
    remove(id);
    this.#set(id, undefined);
  }

  /** Also told of the games outside the pile, and of what the library or another window does to them. */
  listen(listener: GameListener): void {
    this.#listeners.push(listener);
  }

  #set(id: string, game: Game | undefined): void {
    const others = this.games.filter((other) => other.id !== id);
    this.games = game?.pile === undefined ? others : [...others, game].sort(byPlace);
    for (const listener of this.#listeners) listener(id, game);
  }

  async #fetch(id: string): Promise<void> {
    const item = await load(id);
    const game = item && gameIn(item);
    if (game || (!item && (await isGone(id)))) this.#set(id, game);
  }
}
