// The live diagram and move list, and fixing a move in them while the game goes on.
import type { Correction, Recording } from 'chesslens';
import { element, partOf } from '../elements.js';
import { confirmChoice, promotionChoices, startMoveEntry } from '../game/entry.js';
import { type ListedMove, listMoves, markSelected } from '../game/list.js';
import { moveNumber } from '../game/numbers.js';
import { offersFor } from './offers.js';

export interface MovesView {
  show(recording: Recording): void;
  closeFixer(): void;
}

export function startMoves(panel: HTMLElement, correct: (correction: Correction) => Promise<void>): MovesView {
  const [list, fixer] = [partOf(panel, '.moves'), partOf(panel, '.fix')];
  const entry = startMoveEntry(panel, fix);
  let shown: Recording | undefined;
  let selected: number | undefined;
  let taps = 0;
  // Frames arrive all the time, and drawing anew would take away what is half typed or half played.
  const drawn = { list: '', offers: '', board: '' };
  function isNew(part: keyof typeof drawn, ...content: unknown[]): boolean {
    const before = drawn[part];
    drawn[part] = JSON.stringify(content);
    return drawn[part] !== before;
  }

  function drawBoard({ plies, startFen, fen }: Recording): void {
    fixer.hidden = !partOf(panel, '.live').classList.toggle('fixing', selected !== undefined);
    const move = plies[selected ?? plies.length - 1];
    const position = selected === undefined ? fen : (plies[selected - 1]?.fen ?? startFen);
    if (!isNew('board', selected, position, move?.san)) return;
    const isPromotion = move?.san.includes('=');
    const choices = !move
      ? []
      : isPromotion
        ? promotionChoices(fix, move.from, move.to)
        : [confirmChoice(fix, move.san)];
    entry.show(position, move ? [move.from, move.to] : [], choices);
    partOf(fixer, '.written p').textContent = `${moveNumber(selected ?? 0, startFen)} ${move?.san ?? '?'}`;
  }

  function drawList({ moves, doubtful, startFen }: Recording): void {
    if (!isNew('list', moves, doubtful, startFen)) return;
    const listed = [...moves, null].map((san, ply): ListedMove => {
      const isDoubtful = doubtful.includes(ply);
      return { san, mark: isDoubtful ? 'doubtful' : '', note: element('small', {}, isDoubtful ? '?' : '') };
    });
    listMoves(list, startFen, listed, (ply) => {
      taps++;
      select(ply);
      fixer.focus({ preventScroll: true });
      for (const part of [fixer, partOf(panel, '.diagram')]) part.scrollIntoView({ block: 'nearest' });
    });
    markSelected(list, selected);
    if (selected === undefined) list.scrollTop = list.scrollHeight;
  }

  function show(recording: Recording): void {
    const { moves, suggestion, doubtful } = recording;
    shown = recording;
    if (selected !== undefined) selected = Math.min(selected, moves.length);
    drawBoard(recording);
    drawList(recording);
    if (isNew('offers', moves, suggestion, doubtful)) {
      partOf(panel, '.offers').replaceChildren(...offersFor(recording, submit));
    }
  }

  function select(ply: number | undefined): void {
    const button = list.querySelectorAll('button')[selected ?? -1];
    if (ply === undefined && fixer.contains(document.activeElement)) button?.focus({ preventScroll: true });
    selected = ply;
    if (shown) drawBoard(shown);
    markSelected(list, selected);
  }

  async function submit(correction: Correction): Promise<void> {
    const tapsBefore = taps;
    try {
      await correct(correction);
      // A frame may have shown the new move already, and the player have tapped it.
      if (taps === tapsBefore) select(undefined);
    } catch (error) {
      select(Math.min(correction.ply, shown?.moves.length ?? 0));
      entry.refuse((error as Error).message);
    }
  }

  function fix(san: string | null): void {
    if (selected !== undefined) submit({ ply: selected, san });
  }

  const closeFixer = () => select(undefined);
  partOf(fixer, '.close').addEventListener('click', closeFixer);
  panel.addEventListener('keydown', ({ key }) => key === 'Escape' && closeFixer());
  return { show, closeFixer };
}
