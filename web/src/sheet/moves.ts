// The list of moves, each with its ink.
import type { SheetCell } from 'chesslens';
import { byId, element } from '../elements.js';
import { type Game, moveNumber } from './game.js';
import { drawInk } from './ink.js';

const list = byId('moves');
const inks = new WeakMap<ImageBitmap[], Map<string, HTMLCanvasElement>>();

function inkOf(pages: ImageBitmap[], cell: SheetCell): HTMLCanvasElement {
  const [known, key] = [inks.get(pages) ?? new Map(), JSON.stringify(cell)];
  if (!known.has(key)) inks.set(pages, known.set(key, drawInk(pages, cell, 72)));
  return known.get(key);
}

/** The list ends with a place for one more move. */
export function showMoves({ sheet, pages }: Game, onSelect: (ply: number) => void): void {
  const entries = [...sheet.moves, { san: '+', cell: sheet.firstUnread, confirmed: false }].map(
    ({ san, cell, confirmed }, ply) => {
      const isNext = ply === sheet.moves.length;
      const isDoubtful = sheet.doubtful.includes(ply) || (isNext && cell !== null);
      const button = element(
        'button',
        {
          type: 'button',
          className: isDoubtful ? 'doubtful' : confirmed ? 'confirmed' : '',
          ariaLabel: isNext ? 'Add a move' : `${moveNumber(ply)} ${san}${isDoubtful ? ', in doubt' : ''}`,
          onclick: () => onSelect(ply),
        },
        element('b', {}, san),
        cell ? inkOf(pages, cell) : element('small', {}, isNext || confirmed ? '' : 'inferred'),
      );
      return element('li', {}, button);
    },
  );
  list.replaceChildren(...entries);
}

export function markSelected(selected: number): void {
  for (const [ply, button] of list.querySelectorAll('button').entries()) {
    button.ariaCurrent = String(ply === selected);
    // Only the list may scroll, and `scrollIntoView` would move the page too.
    const isInView =
      button.offsetTop >= list.scrollTop &&
      button.offsetTop + button.offsetHeight <= list.scrollTop + list.clientHeight;
    if (ply === selected && !isInView) list.scrollTop = button.offsetTop - list.clientHeight / 2;
  }
}
