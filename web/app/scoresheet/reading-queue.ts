// Reads the game that is on view at once, and the others one after another, at low priority.
import { ChesslensError, type Priority, type Reader, type Scoresheet } from 'chesslens';
import { messageOf } from '../../elements/parts/element.js';
import { readState } from '../../elements/scoresheet/reading.js';
import { load } from '../store/store.js';
import { type Game, isWaiting, lacksPages, type Work, withWork } from './game.js';
import type { Games } from './games.js';
import type { HandwritingProfiles } from './handwriting.js';

type Lane = Extract<Priority, 'normal' | 'low'>;

const hasCode = (error: unknown, code: string) => error instanceof ChesslensError && error.code === code;

export class ReadingQueue {
  /** Why no game can be read for now. */
  trouble = '';
  readonly #reader: Reader;
  readonly #games: Games;
  readonly #profiles: HandwritingProfiles;
  readonly #onChange: () => void;
  readonly #readings = new Map<Lane, { game: Game; attempt: AbortController }>();
  #shownId = '';

  constructor(reader: Reader, games: Games, profiles: HandwritingProfiles, onChange: () => void) {
    [this.#reader, this.#games, this.#profiles, this.#onChange] = [reader, games, profiles, onChange];
    games.listen(() => this.#run());
  }

  isReading(id: string): boolean {
    return [...this.#readings.values()].some(({ game }) => game.id === id);
  }

  putFirst(id: string): void {
    this.#shownId = id;
    this.#run();
  }

  goOn(): void {
    this.trouble = '';
    this.#run();
    this.#onChange();
  }

  #stop(lane: Lane): void {
    this.#readings.get(lane)?.attempt.abort();
    this.#readings.delete(lane);
  }

  #run(): void {
    for (const [lane, { game }] of this.#readings) if (this.#games.isOutdated(game)) this.#stop(lane);
    if (this.trouble) return;
    const isDue = (game: Game) => isWaiting(game) && !this.isReading(game.id) && !this.#games.isOutdated(game);
    const shown = this.#games.withItem(this.#shownId);
    if (shown && isDue(shown)) {
      this.#stop('normal');
      this.#read(shown, 'normal');
    }
    if (this.#readings.has('low')) return;
    const next = [...this.#games.recent, ...this.#games.pile].find((game) => isDue(game) && !lacksPages(game));
    if (next) this.#read(next, 'low');
  }

  async #sheetOf(game: Game, priority: Lane, signal: AbortSignal): Promise<Scoresheet> {
    const handwriting = await this.#profiles.handwriting;
    return readState(this.#reader, game, { handwriting, priority, signal }).catch((error) => {
      // A damaged profile must not make every page unreadable.
      if (handwriting && hasCode(error, 'invalid-argument')) return readState(this.#reader, game, { priority, signal });
      throw error;
    });
  }

  async #read(game: Game, lane: Lane): Promise<void> {
    const attempt = new AbortController();
    this.#readings.set(lane, { game, attempt });
    this.#onChange();
    const stored = await load(game.id);
    const outcome = await this.#sheetOf(game, lane, attempt.signal).then(
      (sheet): Partial<Work> => ({ sheet }),
      (error) => {
        if (!hasCode(error, 'asset-load')) return { failure: messageOf(error) };
        this.trouble = messageOf(error);
        return undefined;
      },
    );
    if (attempt.signal.aborted) return;
    this.#readings.delete(lane);
    if (outcome && !this.#games.isOutdated(game))
      this.#games.amend(withWork(game, { ...game, ...outcome }), stored?.savedAt);
    else this.#run();
    this.#onChange();
  }
}
