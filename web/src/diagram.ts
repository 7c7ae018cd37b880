// A position as a diagram.
import { drawPiece, pieceName } from './pieces.js';

export function pieceOn(fen: string, square: string): string | undefined {
  const ranks = fen.replace(/\d/g, (count) => '.'.repeat(Number(count))).split('/');
  const sign = ranks[8 - Number(square.charAt(1))]?.['abcdefgh'.indexOf(square.charAt(0))];
  return sign === '.' ? undefined : sign;
}

/** `marks` has the squares to be given each class. */
export function drawDiagram(
  diagram: HTMLElement,
  fen: string,
  marks: Record<string, string[]>,
  fromBlack = false,
): void {
  const squares = [...'87654321'].flatMap((rank) => [...'abcdefgh'].map((file) => file + rank));
  const listed: string[] = [];
  const cells = (fromBlack ? squares.reverse() : squares).map((square, index) => {
    const cell = document.createElement('div');
    cell.dataset.square = square;
    cell.classList.toggle('dark', (index + (index >> 3)) % 2 === 1);
    for (const [name, marked] of Object.entries(marks)) cell.classList.toggle(name, marked.includes(square));
    if (index % 8 === 0) cell.dataset.rank = square.charAt(1);
    if (index >= 56) cell.dataset.file = square.charAt(0);
    const piece = pieceOn(fen, square);
    if (piece) {
      cell.append(drawPiece(piece));
      listed.push(`${pieceName(piece)} on ${square}`);
    }
    return cell;
  });
  diagram.replaceChildren(...cells);
  diagram.setAttribute('aria-label', `Diagram: ${listed.join(', ') || 'an empty board'}`);
}
