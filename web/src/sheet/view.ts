// Takes scoresheets in, as one game or as a pile.
import type { Reader } from 'chesslens';
import { byId, partOf } from '../elements.js';
import type { Notices } from '../notices.js';
import { listenToInput } from '../sources.js';
import { Desk } from './desk.js';
import { type Game, newGame, type Page, pagesIn, readGame, unread } from './game.js';
import { handwriting, startLearning } from './hand.js';
import { splitGame } from './pile/grouping.js';
import { Pile } from './pile/pile.js';
import { startPileView } from './pile/view.js';

/** Reads the pages of one game. More than a game can have become a pile. */
export type ReadPhotos = (photos: Blob[] | Promise<Blob[]>) => void;

const mostPagesOfGame = 12;

export function startSheetView(reader: Reader, notices: Notices): ReadPhotos {
  const pile = new Pile(reader);
  const desk = new Desk(reader, notices, pile);
  const { review } = desk;
  const intake = startPileView(reader, pile, desk);
  startLearning(reader, () => review.shown()?.sheet);

  async function pagesAmong(files: Blob[], signal: AbortSignal): Promise<Page[]> {
    const pages: Page[] = [];
    for (const file of files) {
      try {
        pages.push(...(await pagesIn(reader, file, signal)));
      } catch (error) {
        if (files.length > 1 && !signal.aborted)
          (error as Error).message = `${(file as File).name}: ${(error as Error).message}`;
        throw error;
      }
    }
    return pages;
  }

  async function readNow(game: Game, signal: AbortSignal): Promise<void> {
    const sheet = await readGame(reader, game, { handwriting: await handwriting(), signal });
    const isNew = game.id !== review.shown()?.id;
    await review.open(
      { ...game, sheet, confirmed: [], pile: isNew && pile.games.length > 0 ? pile.end : game.pile },
      signal,
      true,
    );
    pile.put(review.shown() as Game);
  }

  function readAgain(change: (game: Game, signal: AbortSignal) => Promise<Partial<Game>>): void {
    const game = review.shown();
    if (game) desk.run(async (signal) => readNow(unread(game, await change(game, signal)), signal));
  }

  function turnToPile(add: () => void): void {
    add();
    partOf(byId('scoresheet-view'), '.failure').hidden = true;
    partOf<HTMLDetailsElement>(byId('pile'), 'details').open = true;
    if (review.shown()?.pile === undefined) review.close();
    desk.settle();
  }

  for (const [id, side] of [
    ['more-pages', 'own'],
    ['other-copy', 'other'],
  ] as const) {
    listenToInput(byId(id), (files) =>
      readAgain(async (game, signal) => ({ [side]: [...game[side], ...(await pagesAmong(files, signal))] })),
    );
  }
  byId('language').addEventListener('change', ({ target }) =>
    readAgain(async () => ({ language: (target as HTMLSelectElement).value })),
  );
  listenToInput(byId('pile-files'), (files) => turnToPile(() => intake.addFiles(files)));
  byId('split').addEventListener('click', () =>
    turnToPile(() => {
      const game = review.shown() as Game;
      pile.put({ ...game, pile: game.pile ?? pile.end });
      splitGame(pile, game.id);
      partOf(byId('pile'), 'summary').focus();
    }),
  );

  return (photos) =>
    desk.run(async (signal) => {
      const files = await photos;
      await pile.ready;
      if (files.length > mostPagesOfGame) return turnToPile(() => intake.addFiles(files));
      const own = await pagesAmong(files, signal);
      if (own.length > mostPagesOfGame) return turnToPile(() => intake.addPages(own));
      await readNow(newGame({ own, other: [] }), signal);
    });
}
