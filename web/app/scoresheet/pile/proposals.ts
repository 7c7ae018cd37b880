// Which single pages of the pile the reader takes for one game. Nothing is joined until the user agrees.
import type { Reader, Scoresheet } from 'chesslens';
import { pagesOf, type Side } from '../../../elements/scoresheet/state.js';
import { type Game, isWaiting } from '../game.js';

/** The games of one page each that would become one. */
export type Proposal = Record<Side, Game[]>;

const isSinglePage = (game: Game): boolean => game.sheet !== null && pagesOf(game).length === 1;
const keyOf = (games: Game[]): string => String(games.map(({ id }) => id));

export class Proposals {
  readonly #reader: Reader;
  readonly #onChange: () => void;
  #asked = { key: '', attempt: new AbortController() };
  #found: Record<Side, string[]>[] = [];

  constructor(reader: Reader, onChange: () => void) {
    [this.#reader, this.#onChange] = [reader, onChange];
  }

  /** It asks the reader again once the pile has other pages, and all are read. `apart` has the ids of those declined. */
  among(pile: Game[], apart: string[][] = []): Proposal[] {
    const singles = pile.filter(isSinglePage);
    if (!pile.some(isWaiting) && keyOf(singles) !== this.#asked.key) this.#ask(singles);
    const byId = new Map(singles.map((game) => [game.id, game]));
    const gamesOf = (ids: string[]) => ids.map((id) => byId.get(id) as Game);
    return this.#found
      .filter(({ own, other }) => [...own, ...other].every((id) => byId.has(id)))
      .filter(({ own, other }) => !apart.some((ids) => String(ids) === String([...own, ...other])))
      .map(({ own, other }) => ({ own: gamesOf(own), other: gamesOf(other) }));
  }

  async #ask(singles: Game[]): Promise<void> {
    this.#asked.attempt.abort();
    this.#asked = { key: keyOf(singles), attempt: new AbortController() };
    const { signal } = this.#asked.attempt;
    if (singles.length < 2) return;
    const sheets = singles.map(({ sheet }) => sheet as Scoresheet);
    // With no proposal, the pages can still be joined by hand.
    const groups = await this.#reader.groupScoresheets(sheets, { priority: 'low', signal }).catch(() => []);
    if (signal.aborted) return;
    const idsAt = (indices: number[]) => indices.map((index) => (singles[index] as Game).id);
    this.#found = groups
      .filter(({ pages, otherCopy }) => pages.length + otherCopy.length > 1)
      .map(({ pages, otherCopy }) => ({ own: idsAt(pages), other: idsAt(otherCopy) }));
    this.#onChange();
  }
}
