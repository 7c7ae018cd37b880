// A scoresheet's review, as a player uses it. `within` is a page, or a locator of one element on it.
import { Chess } from 'chess.js';

export const moveButtons = (within) => within.getByRole('list', { name: 'Moves' }).getByRole('button');

export const selectPly = (within, ply) => moveButtons(within).nth(ply).click();

export const selectedPly = (within) =>
  moveButtons(within).evaluateAll((buttons) => buttons.findIndex((button) => button.ariaCurrent === 'true'));

/** The first confirms the move that stands there. */
export const choices = (within) => within.getByRole('group', { name: 'Choices' }).getByRole('button');

export async function type(within, text) {
  await within.getByLabel('Type the move').fill(text);
  await within.getByLabel('Type the move').press('Enter');
}

/** Once it has caught up with all that was asked of the review. */
export async function shownPgn(within) {
  await within.locator('[aria-label=Review][aria-busy=false]').waitFor();
  await within.getByLabel('PGN').and(within.locator('[aria-busy=false]')).waitFor();
  return within.getByLabel('PGN').inputValue();
}

export function movesOf(pgn) {
  const game = new Chess();
  // chess.js does not take every name that a PGN may hold.
  game.loadPgn(pgn.replace(/^\[(White|Black|Event) .*\n/gm, ''));
  return game.history();
}

/** Keeps back the answers of one method of an element's reader, until what it returns is called, or makes them a `failure`. */
export async function holdAnswers(element, method, failure) {
  const release = await element.evaluateHandle(
    ({ reader }, [method, failure]) => {
      const call = reader[method];
      const { promise, resolve } = Promise.withResolvers();
      const held = () => promise.then(() => failure && Promise.reject(new Error(failure)));
      reader[method] = (...given) => call.apply(reader, given).finally(held);
      return () => {
        reader[method] = call;
        resolve();
      };
    },
    [method, failure],
  );
  return () => release.evaluate((release) => release());
}

export const shownMoves = async (within) => movesOf(await shownPgn(within));
