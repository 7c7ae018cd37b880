// The page's own piece artwork, on a 40×40 square.
import { html, svg, type TemplateResult } from 'lit';

const plinth = 'M10.5 31h19a1.5 1.5 0 0 1 1.5 1.5V35H9v-2.5a1.5 1.5 0 0 1 1.5-1.5z';

const artwork: Record<string, { name: string; body: string[]; detail: string }> = {
  p: {
    name: 'pawn',
    body: [
      'M17.5 20c0 5-1.5 8-5 11h15c-3.5-3-5-6-5-11z',
      'M20 8.5a4.8 4.8 0 1 0 .01 0z',
      'M15.5 17.5h9a1.4 1.4 0 0 1 0 2.8h-9a1.4 1.4 0 0 1 0-2.8z',
    ],
    detail: '',
  },
  r: {
    name: 'rook',
    body: ['M14.5 15 13 31h14l-1.5-16z', 'M11 6.5h4v3h3v-3h4v3h3v-3h4V13l-3 3H14l-3-3z'],
    detail: 'M15 16h10',
  },
  n: {
    name: 'knight',
    body: [
      'M12.5 31c0-6 6-8 7-13-2 1.5-4 1.5-5.5 2.5l-2.5 2.5c-2 .5-4.5-1.5-4.5-3.5l5.5-8.5 2.5-2 .5-4.5 3.5 3C28 8 31 18 29 31z',
    ],
    detail: 'M15.3 12.6l-.7.9M22.5 11.5c3.5 3 4.3 9 3.8 16',
  },
  b: {
    name: 'bishop',
    body: [
      'M17 25c0 3-1.5 4.5-4 6h14c-2.5-1.5-4-3-4-6z',
      'M20 8c-9 7-8 13-4 16h8c4-3 5-9-4-16z',
      'M20 4a2.2 2.2 0 1 0 .01 0z',
      'M15 23.5h10a1.3 1.3 0 0 1 0 2.6H15a1.3 1.3 0 0 1 0-2.6z',
    ],
    detail: 'M23.2 13.2l-3.5 4.8',
  },
  q: {
    name: 'queen',
    body: [
      'M12 31 6.5 13l7 7.5L15 9l5 10.5L25 9l1.5 11.5 7-7.5L28 31z',
      'M6.3 9.5a2.1 2.1 0 1 0 .01 0zM15 5a2.1 2.1 0 1 0 .01 0zM25 5a2.1 2.1 0 1 0 .01 0zM33.7 9.5a2.1 2.1 0 1 0 .01 0z',
    ],
    detail: 'M13 27q7-2 14 0',
  },
  k: {
    name: 'king',
    body: [
      'M18.6 3.5h2.8v3h3v2.8h-3V17h-2.8V9.3h-3V6.5h3z',
      'M12.5 31c0-5-6-7-6-12 0-6.5 10-7.5 13.5-2 3.5-5.5 13.5-4.5 13.5 2 0 5-6 7-6 12z',
    ],
    detail: 'M20 18v8M13.5 27.3q6.5-2 13 0',
  },
};

const colourOf = (piece: string) => (piece === piece.toUpperCase() ? 'white' : 'black');

/** White's and then Black's. */
export const pieceLetters: readonly string[] = [...'KQRBNPkqrbnp'];

/** Such as "white knight" for N, and "empty" for none. */
export function pieceName(piece: string | null | undefined): string {
  return piece ? `${colourOf(piece)} ${artwork[piece.toLowerCase()]?.name}` : 'empty';
}

/** For use inside an SVG, where it fills 40 units. */
export function pieceShape(piece: string): TemplateResult {
  const { body = [], detail = '' } = artwork[piece.toLowerCase()] ?? {};
  return svg`<g class="shape ${colourOf(piece)}">${[...body, plinth].map((d) => svg`<path d=${d} />`)}<path class="detail" d="${detail}M13 31h14" /></g>`;
}

export const drawPiece = (piece: string): TemplateResult =>
  html`<svg class="piece" viewBox="0 0 40 40" aria-hidden="true">${pieceShape(piece)}</svg>`;

export const promotions = { Q: 'Queen', R: 'Rook', B: 'Bishop', N: 'Knight' };
