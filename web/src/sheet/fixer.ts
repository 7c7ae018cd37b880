// One move beside its ink, and each way to put it right.
import { byId, element } from '../elements.js';
import { type Game, moveNumber } from './game.js';
import { drawInk } from './ink.js';
import { playingBoard } from './playing.js';

export interface Fixer {
  show(game: Game, ply: number): void;
  refuse(reason: string): void;
}

const promotions = { Q: 'Queen', R: 'Rook', B: 'Bishop', N: 'Knight' };

export function startFixer(onFix: (san: string | null) => void): Fixer {
  const [typed, refusal] = [byId<HTMLInputElement>('typed'), byId('refusal')];
  const choice = (san: string, label = san, className = 'button') =>
    element('button', { type: 'button', className, onclick: () => onFix(san) }, label);

  const board = playingBoard(byId('sheet-board'), (from, to, piece) => {
    if (!/^[Pp].[18]$/.test(piece + to)) return onFix(`${from}-${to}`);
    byId('choices').replaceChildren(
      ...Object.entries(promotions).map(([letter, name]) => choice(`${from}-${to}=${letter}`, name)),
    );
    byId('choices').scrollIntoView({ block: 'nearest' });
  });
  byId('flip').addEventListener('click', board.flip);
  byId('end').addEventListener('click', () => onFix(null));
  byId('typing').addEventListener('submit', (event) => {
    event.preventDefault();
    onFix(typed.value);
  });

  return {
    show({ sheet, pages }, ply) {
      const move = sheet.moves[ply];
      const cell = move ? move.cell : sheet.firstUnread;
      byId('move-name').textContent = `${moveNumber(ply)} ${move?.san ?? '?'}`;
      const missing = move ? 'No cell shows this move.' : 'The game ends here, unless you add a move.';
      byId('ink').replaceChildren(cell ? drawInk(pages, cell, 160) : missing);
      byId('choices').replaceChildren(
        ...(move
          ? [choice(move.san, `✓ ${move.san}`, 'button primary'), ...move.alternatives.map((san) => choice(san))]
          : []),
      );
      board.show(sheet.moves[ply - 1]?.fen ?? sheet.fen, move ? [move.from, move.to] : []);
      typed.value = '';
      refusal.hidden = true;
    },
    refuse(reason) {
      refusal.textContent = reason;
      refusal.hidden = false;
    },
  };
}
