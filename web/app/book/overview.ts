// What is said of a book as a whole: how far it has been read, and what it lacks. It goes with book-view.css.
import { html, nothing, type TemplateResult } from 'lit';
import { pictureTypes, takeFiles } from '../../elements/parts/picture-input.js';
import { count } from '../../elements/parts/wording.js';
import { digestOf } from '../board/origin.js';
import { tell } from '../shell/toast.js';
import { assumedDiagrams, isRead } from './edited-book.js';
import { setAssumedTurns, sideNames } from './edits.js';
import type { OpenBook } from './open-book.js';
import { failedPagesOf } from './sendables.js';

function doingOf({ book, activity }: OpenBook): string {
  if (activity) return activity === 'reading' ? 'Reading…' : 'Waiting for another book or window…';
  if (!isRead(book)) return 'Paused';
  if (book.failures.length > 0) return `${count(book.failures.length, 'page')} could not be read: see below`;
  return book.diagrams.length > 0 ? 'The whole book is read' : 'No diagram was found';
}

/** It is as high in every state, since the grid lies below it. */
export function drawProgress(open: OpenBook): TemplateResult {
  const { book, activity, file } = open;
  const toggle = html`<button class="button" @click=${() => (open.activity ? open.pause() : open.read())}>${activity ? 'Pause' : 'Go on'}</button>`;
  return html`<div class="card progress">
    <div>
      <p><b>${book.nextPage - 1} of ${count(book.pageCount, 'page')} · ${count(book.diagrams.length, 'diagram')}</b></p>
      <progress aria-label="Pages read" max=${book.pageCount} value=${book.nextPage - 1}></progress>
      <p class="hint" role="status">${doingOf(open)}</p>
    </div>
    ${activity || (file && !isRead(book)) ? toggle : nothing}
  </div>`;
}

/** It too keeps its height. */
export function drawAssumed(open: OpenBook): TemplateResult | typeof nothing {
  if (open.book.diagrams.length === 0) return nothing;
  const { length } = assumedDiagrams(open.book);
  const drawSide = (turn: 'w' | 'b') =>
    html`<button class="button" @click=${() => open.edit(setAssumedTurns(open.book, turn))}>All ${sideNames[turn]}</button>`;
  return html`<div class="assumed">
    <p class=${length > 0 ? '' : 'hint'}>${length > 0 ? `Whose move in ${count(length, 'diagram')}?` : 'Every diagram has its side to move.'}</p>
    ${length > 0 ? [drawSide('w'), drawSide('b')] : nothing}
  </div>`;
}

export function drawFileRequest(open: OpenBook): TemplateResult | typeof nothing {
  if (open.file) return nothing;
  async function take([file]: File[]): Promise<void> {
    if (!file) return;
    if ((await digestOf(file).catch(() => '')) !== open.entry.origin) return tell('That is not the file of this book.');
    open.takeFile(file);
    open.read();
  }
  return html`<div class="warning notice">
    <p>The library had no room for this book’s file. Choose it again to see its pages${isRead(open.book) ? '' : ' and to read on'}.</p>
    <label class="button"><input type="file" accept=${pictureTypes} @change=${(event: Event) => take(takeFiles(event))}>Choose the file</label>
  </div>`;
}

export function drawFailures(open: OpenBook): TemplateResult | typeof nothing {
  const { failures } = open.book;
  if (failures.length === 0) return nothing;
  const retry = html`<button class="button" @click=${() => open.read(failures.map(({ page }) => page))}>Try again</button>`;
  return html`<div class="refusal notice">
    <p role="alert">${failedPagesOf(open.book)} ${failures[0]?.message}</p>
    ${open.file ? retry : nothing}
  </div>`;
}
