// Reads the pile's games one after another, at low priority, so that a correction does not wait for a page.
import { ChesslensError, type Reader } from 'chesslens';
import { type Game, readGame } from '../game.js';
import { handwriting } from '../hand.js';
import type { Pile } from './pile.js';

const isWaiting = (game: Game | undefined): game is Game => game?.sheet === null && game.failure === undefined;

export class Queue {
  reading: Game | undefined;
  /** Why no game can be read for now. */
  trouble = '';
  /** Gives the id of a game to read before the others. */
  readonly #first: () => string | undefined;
  readonly #reader: Reader;
  readonly #pile: Pile;
  readonly #onChange: () => void;
  #attempt = new AbortController();
  #isRunning = false;

  constructor(reader: Reader, pile: Pile, first: () => string | undefined, onChange: () => void) {
    [this.#reader, this.#pile, this.#first, this.#onChange] = [reader, pile, first, onChange];
    pile.listen((id) => {
      if (id === this.reading?.id) this.#attempt.abort();
      if (!this.trouble) this.run();
    });
  }

  #next(): Game | undefined {
    return [this.#pile.get(this.#first()), ...this.#pile.games].find(isWaiting);
  }

  async run(): Promise<void> {
    this.trouble = '';
    if (this.#isRunning || !this.#next()) return;
    this.#isRunning = true;
    for (let game = this.#next(); game && !this.trouble; game = this.#next()) {
      [this.reading, this.#attempt] = [game, new AbortController()];
      this.#onChange();
      const { signal } = this.#attempt;
      try {
        const sheet = await readGame(this.#reader, game, { handwriting: await handwriting(), signal, priority: 'low' });
        if (!signal.aborted) this.#pile.put({ ...game, sheet, confirmed: [] });
      } catch (error) {
        if (signal.aborted) continue;
        if (error instanceof ChesslensError && error.code === 'asset-load') this.trouble = error.message;
        else this.#pile.put({ ...game, failure: (error as Error).message });
      }
    }
    [this.reading, this.#isRunning] = [undefined, false];
    this.#onChange();
  }
}
