// Says that a board is being read, and why one was not.
import type { Progress } from 'chesslens';
import { byId, element, partOf } from '../elements.js';

let running = 0;
let isFenDue = false;
const busyListeners: (() => void)[] = [];

export const isBusy = (): boolean => running > 0;

/** Told whenever work begins, and when all of it has ended. */
export function onBusyChange(listener: () => void): void {
  busyListeners.push(listener);
}

export function showBoardProgress({ loaded, total }: Progress): void {
  const progress = partOf<HTMLProgressElement>(byId('board-busy'), 'progress');
  partOf(byId('board-busy'), 'p').textContent = loaded < total ? 'Loading the reader…' : 'Reading the board…';
  if (loaded < total) progress.value = loaded / total;
  else progress.removeAttribute('value');
}

function markResult(): void {
  byId('result').ariaBusy = String(isBusy() || isFenDue);
}

export function setFenDue(isDue: boolean): void {
  isFenDue = isDue;
  markResult();
}

/** Marks the result as about to change. `isLong` work also gets a progress bar. */
export async function whileBusy(work: Promise<unknown>, isLong = false): Promise<void> {
  running++;
  for (const listener of busyListeners) listener();
  markResult();
  if (isLong) {
    byId('board-busy').hidden = false;
    byId('board-busy').scrollIntoView({ block: 'nearest' });
  }
  try {
    await work;
  } finally {
    if (--running === 0) {
      markResult();
      byId('board-busy').hidden = true;
      for (const listener of busyListeners) listener();
    }
  }
}

export interface Failure {
  /** The file that it is about. */
  name?: string;
  /** The address of a page of a long file, by which the player can tell where in it they are. */
  page?: string | undefined;
  /** A button's label, and what it does. */
  remedy?: [label: string, act: () => void] | undefined;
  onDismiss?: () => void;
  /** Leaves the page where it is, since the player is at work on another board. */
  quietly?: boolean;
}

/** Gives the card, which `dismiss` takes away. */
export function showFailure(error: unknown, { name, page, remedy, onDismiss, quietly }: Failure = {}): HTMLElement {
  const button = (label: string, className: string, onclick: () => void) =>
    element('button', { type: 'button', className, onclick }, label);
  const card = element(
    'div',
    { className: 'card failure', tabIndex: -1 },
    element('p', {}, ...(name ? [element('bdi', {}, name), ': '] : []), (error as Error).message),
    element(
      'div',
      { className: 'links' },
      ...(remedy ? [button(remedy[0], 'button primary', remedy[1])] : []),
      button('Dismiss', 'button dismiss', () => {
        card.remove();
        onDismiss?.();
      }),
    ),
    ...(page ? [element('img', { src: page, alt: 'The page' })] : []),
  );
  byId('board-failures').append(card);
  if (!quietly) card.scrollIntoView({ block: 'nearest' });
  return card;
}

export function dismiss(cards: ParentNode = byId('board-failures')): void {
  for (const button of cards.querySelectorAll<HTMLElement>('.dismiss')) button.click();
}
