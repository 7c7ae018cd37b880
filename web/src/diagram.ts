// The position as a diagram, with White at the bottom.
import type { BoardReading } from 'chesslens';
import { drawPiece, pieceName } from './pieces.js';

export function drawDiagram(diagram: HTMLElement, { pieces, doubtful }: BoardReading): void {
  const standing = new Map(pieces.map(({ square, piece }) => [square, piece]));
  const cells = [...'87654321'].flatMap((rank, row) =>
    [...'abcdefgh'].map((file, column) => {
      const cell = document.createElement('div');
      cell.classList.toggle('dark', (row + column) % 2 === 1);
      cell.classList.toggle('doubtful', doubtful.includes(file + rank));
      if (file === 'a') cell.dataset.rank = rank;
      if (rank === '1') cell.dataset.file = file;
      const piece = standing.get(file + rank);
      if (piece) cell.append(drawPiece(piece));
      return cell;
    }),
  );
  diagram.replaceChildren(...cells);
  const listed = pieces.map(({ square, piece }) => `${pieceName(piece)} on ${square}`);
  diagram.setAttribute('aria-label', `Diagram: ${listed.join(', ') || 'an empty board'}`);
}
