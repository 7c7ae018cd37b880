// A file of several pages, such as a PDF, a TIFF or a GIF's frames: the row in which the player turns them. Only the
// chosen page is drawn and read.
import type { Reader } from 'chesslens';
import { byId, partOf } from '../elements.js';
import type { Desk } from './desk.js';
import { type Job, readJob } from './job.js';
import { whileBusy } from './notices.js';
import { Tile } from './tray.js';

/** Resolves once the first page has been read, as a part of `whole`. */
export function openBook(reader: Reader, desk: Desk, whole: Job, pageCount: number): Promise<void> {
  const { content } = byId<HTMLTemplateElement>('book-template');
  const form = document.importNode(partOf<HTMLFormElement>(content, 'form'), true);
  const [back, on] = [partOf(form, '.back'), partOf(form, '.on')];
  const field = partOf<HTMLInputElement>(form, 'input');
  /** A page that is turned to again shows its board as the player left it. */
  const boardIds = new Map<number, string>();
  let turning = new AbortController();
  let current = 1;

  async function show(page: number, { offer, isQuiet }: Pick<Job, 'offer' | 'isQuiet'>, after?: Tile): Promise<void> {
    turning.abort();
    turning = new AbortController();
    current = page;
    field.valueAsNumber = page;
    // A button that is really disabled would drop the focus.
    back.ariaDisabled = String(page === 1);
    on.ariaDisabled = String(page === pageCount);
    const known = desk.find(boardIds.get(page));
    if (known) return offer(known);

    const title = `${whole.title}, page ${page}`;
    await readJob(reader, desk, {
      file: whole.file,
      page,
      title,
      tile: new Tile(title, after),
      signal: turning.signal,
      offer(board) {
        boardIds.set(page, board.id);
        offer(board);
      },
      isQuiet,
      retry: () => turnTo(page),
    });
  }

  function turnTo(page: number): void {
    // Quietly, or a failure would scroll the row from under the player's finger.
    if (page >= 1 && page <= pageCount) whileBusy(show(page, { offer: desk.show, isQuiet: () => true }), true);
  }

  const close = partOf(form, '.close');
  if (/\.pdf$/i.test(whole.title)) Object.assign(close, { ariaLabel: 'Close the PDF', title: 'Close the PDF' });
  form.ariaLabel = whole.title;
  Object.assign(partOf(form, 'bdi'), { textContent: whole.title, title: whole.title });
  partOf(form, '.last').textContent = `of ${pageCount}`;
  field.max = String(pageCount);
  back.addEventListener('click', () => turnTo(current - 1));
  on.addEventListener('click', () => turnTo(current + 1));
  // A phone's number pad may have no Enter, so leaving the field counts too.
  field.addEventListener('change', () => form.requestSubmit());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    turnTo(field.valueAsNumber);
  });
  close.addEventListener('click', () => {
    turning.abort();
    form.remove();
    byId('photo').focus();
  });
  byId('books').append(form);

  const first = show(1, whole, whole.tile);
  whole.tile.remove();
  return first;
}
