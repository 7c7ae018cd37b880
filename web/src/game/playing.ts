// A diagram on which a piece can be moved, by two taps or by a drag.
import { drawDiagram, pieceOn } from '../diagram.js';

export interface PlayingBoard {
  show(fen: string, moved: string[]): void;
  flip(): void;
}

export function playingBoard(
  diagram: HTMLElement,
  onMove: (from: string, to: string, piece: string) => void,
): PlayingBoard {
  let shown = { fen: '', moved: [] as string[] };
  let picked: string | undefined;
  let pickedBefore: string | undefined;
  let fromBlack = false;
  const draw = () => drawDiagram(diagram, shown.fen, { moved: shown.moved }, fromBlack);

  function pick(square: string | undefined): void {
    [pickedBefore, picked] = [picked, square];
    for (const cell of diagram.querySelectorAll('div')) cell.classList.toggle('picked', cell.dataset.square === square);
  }

  function touch({ clientX, clientY, type }: PointerEvent): void {
    const square = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-square]')?.dataset.square;
    if (!square) return;
    const isOwn = (shown.fen.includes(' w ') ? /[A-Z]/ : /[a-z]/).test(pieceOn(shown.fen, square) ?? '');
    if (isOwn && type === 'pointerdown') pick(square);
    if (type === 'pointerdown') return;
    // A tap on a piece of one's own has picked it by now.
    const from = square === picked ? pickedBefore : picked;
    const piece = from && pieceOn(shown.fen, from);
    if (!from || !piece) return;
    // Whether a king that is put on its rook can castle is the reader's to say. If not, the rook is picked.
    const isKingOnRook = /^(KR|kr)$/.test(piece + pieceOn(shown.fen, square)) && from[1] === square[1];
    if (isOwn && !isKingOnRook) return;
    pick(isOwn ? square : undefined);
    onMove(from, square, piece);
  }

  diagram.addEventListener('pointerdown', touch);
  diagram.addEventListener('pointerup', touch);
  return {
    show(fen, moved) {
      [shown, picked, pickedBefore] = [{ fen, moved }, undefined, undefined];
      draw();
    },
    flip() {
      [fromBlack, picked] = [!fromBlack, undefined];
      draw();
    },
  };
}
