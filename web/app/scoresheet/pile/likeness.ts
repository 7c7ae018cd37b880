// Finds the games of a pile that are probably the two players' sheets of one.
import type { Game } from '../game.js';

// Fewer plies than these are shared by games that merely open alike.
const leastPliesOfCopies = 20;
const leastShareOfCopies = 0.8;

function areCopies({ sheet: a, other }: Game, { sheet: b, other: otherOfB }: Game): boolean {
  if (!a || !b || other.length + otherOfB.length > 0) return false;
  const plies = Math.min(a.moves.length, b.moves.length);
  // Most pairs have to be told apart early.
  let spare = plies - Math.max(leastPliesOfCopies, plies * leastShareOfCopies);
  for (let ply = 0; ply < plies && spare >= 0; ply++) if (a.moves[ply]?.san !== b.moves[ply]?.san) spare--;
  return spare >= 0;
}

/** A pile has up to 80,000 pairs, and changes with each reading, so a pair is compared only once. */
export class Likeness {
  readonly #alike = new WeakMap<Game, Game[]>();
  #compared: Game[] = [];

  /** For each game, the index of the first that reads like it, if that comes before it. */
  earlierCopiesIn(games: Game[]): (number | undefined)[] {
    const indices = new Map(games.map((game, index) => [game, index]));
    const known = new Set(this.#compared.filter((game) => indices.has(game)));
    for (const game of games.filter((one) => !known.has(one))) {
      const copies = [...known].filter((other) => areCopies(other, game));
      this.#alike.set(game, copies);
      for (const copy of copies) this.#alike.get(copy)?.push(game);
      known.add(game);
    }
    this.#compared = games;
    return games.map((game, index) => {
      const first = Math.min(...(this.#alike.get(game) ?? []).map((copy) => indices.get(copy) ?? index));
      return first < index ? first : undefined;
    });
  }
}
