// Leads the player through one game's doubts.
import { ChesslensError, type Reader } from 'chesslens';
import { byId, partOf } from '../elements.js';
import { markSelected } from '../game/list.js';
import { startPgnForm } from '../game/pgn.js';
import { startFixer } from './fixer.js';
import { doubtsOf, pagesOf, type ReadGame } from './game.js';
import { drawPage } from './ink.js';
import { showMoves } from './moves.js';
import { showSummary } from './summary.js';

export interface Review {
  shown(): ReadGame | undefined;
  /** Shows a game at its first doubt. If it `isUndoable`, Undo leads back to what was shown. */
  open(game: ReadGame, signal: AbortSignal, isUndoable?: boolean): Promise<void>;
  close(): void;
  /** Resolves once the PGN is that of the game that is shown. */
  written(): Promise<void>;
}

export interface ReviewHost {
  reader: Reader;
  correct(work: (signal: AbortSignal) => Promise<void>): void;
  /** Called with each change that the player makes. */
  keep(game: ReadGame): void;
  reopen(id: string): void;
}

export function startReview({ reader, correct, keep, reopen }: ReviewHost): Review {
  let shown: { game: ReadGame; pages: ImageBitmap[] } | undefined;
  let ply = 0;
  let history: { game: ReadGame; ply: number }[] = [];
  const wholePages = byId<HTMLDetailsElement>('whole-pages');
  const fixer = startFixer(fix);
  const pgnForm = startPgnForm(byId('review'), reader, (tags) => {
    if (!shown) return;
    shown.game = { ...shown.game, tags };
    keep(shown.game);
  });

  function select(wanted: number): void {
    if (!shown) return;
    ply = Math.max(0, Math.min(wanted, shown.game.sheet.moves.length));
    fixer.show(shown.game.sheet, shown.pages, ply);
    markSelected(byId('moves'), ply);
  }

  function dropPages(): void {
    for (const page of shown?.pages ?? []) page.close();
  }

  function showPages(): void {
    const pages = wholePages.open ? (shown?.pages ?? []) : [];
    partOf(wholePages, 'div').replaceChildren(...pages.map(drawPage));
  }

  async function bitmapsOf(game: ReadGame): Promise<ImageBitmap[]> {
    if (shown && shown.game.own === game.own && shown.game.other === game.other) return shown.pages;
    return Promise.all(pagesOf(game).map(({ blob }) => createImageBitmap(blob)));
  }

  function show(game: ReadGame, pages: ImageBitmap[], at: number): void {
    const hasOtherPages = pages !== shown?.pages;
    if (hasOtherPages) dropPages();
    if (game.tags !== shown?.game.tags) pgnForm.setTags(game.tags);
    shown = { game, pages };
    if (hasOtherPages) showPages();
    const { pgn, fen, moves } = game.sheet;
    byId('review').hidden = false;
    showSummary(game);
    showMoves(game.sheet, pages, (chosen) => {
      select(chosen);
      byId('fix').scrollIntoView({ block: 'nearest' });
    });
    pgnForm.show(
      { pgn },
      fen,
      moves.map(({ san }) => san),
    );
    byId('undo').ariaDisabled = String(history.length === 0);
    select(at);
  }

  /** Names that were typed while the reader was at work stay, and so does the game's place. */
  function current(game: ReadGame): ReadGame {
    return shown?.game.id === game.id ? { ...game, tags: shown.game.tags, pile: shown.game.pile } : game;
  }

  function fix(san: string | null): void {
    if (!shown) return;
    const [before, { pages }] = [{ game: shown.game, ply }, shown];
    const work = async (signal: AbortSignal) => {
      try {
        const sheet = await reader.correctScoresheet(before.game.sheet, { ply: before.ply, san, signal });
        if (shown?.game.sheet !== before.game.sheet) return;
        history.push(before);
        show({ ...shown.game, sheet }, pages, doubtsOf(sheet)[0] ?? before.ply + 1);
        keep(shown.game);
      } catch (error) {
        if (!(error instanceof ChesslensError && error.code === 'invalid-argument')) throw error;
        fixer.refuse(error.message);
      }
    };
    correct(work);
  }

  async function undo(signal: AbortSignal): Promise<void> {
    const last = history.at(-1);
    if (!last) return;
    const pages = await bitmapsOf(last.game);
    signal.throwIfAborted();
    history.pop();
    const game = current(last.game);
    show(game, pages, last.ply);
    keep(game);
  }

  wholePages.addEventListener('toggle', showPages);
  byId('back').addEventListener('click', () => select(ply - 1));
  byId('forward').addEventListener('click', () => select(ply + 1));
  byId('next-doubt').addEventListener('click', () => {
    const doubts = shown ? doubtsOf(shown.game.sheet) : [];
    select(doubts.find((doubt) => doubt > ply) ?? doubts[0] ?? ply);
  });
  byId('undo').addEventListener('click', () => {
    const id = history.at(-1)?.game.id;
    if (id === shown?.game.id) correct(undo);
    else if (id) reopen(id);
  });
  addEventListener('keydown', ({ key, target }) => {
    if (byId('scoresheet-view').hidden || (target as Element).closest('input, select, textarea, dialog')) return;
    if (key === 'ArrowLeft' || key === 'ArrowRight') select(ply + (key === 'ArrowLeft' ? -1 : 1));
  });

  return {
    shown: () => shown?.game,
    written: pgnForm.written,
    async open(game, signal, isUndoable = false) {
      const pages = await bitmapsOf(game);
      signal.throwIfAborted();
      const earlier = shown?.game.id === game.id ? history : [];
      history = shown && isUndoable ? [...earlier, { game: shown.game, ply }] : [];
      const at = game.sheet === shown?.game.sheet ? ply : (doubtsOf(game.sheet)[0] ?? 0);
      show(isUndoable ? current(game) : game, pages, at);
    },
    close() {
      dropPages();
      [shown, history, byId('review').hidden] = [undefined, [], true];
    },
  };
}
