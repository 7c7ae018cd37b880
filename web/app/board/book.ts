// The controls that turn a book's pages, and that read them all. They go with book.css.
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from '../../elements/parts/icons.js';
import { type Book, isPdf } from './open-board.js';

export interface Turning {
  book: Book;
  turnTo(page: number): void;
  close(): void;
}

export function drawPager({ book, turnTo, close }: Turning, page: number): unknown {
  const { title, digest, pageCount } = book;
  function arrow(name: 'back' | 'on', label: string, to: number): TemplateResult {
    const exists = to >= 1 && to <= pageCount;
    // A button that is really disabled would drop the focus.
    return html`<button class="button sign plain" type="button" data-repeats aria-label=${label} title=${label}
      aria-disabled=${!exists} @click=${() => exists && turnTo(to)}>${icon(name)}</button>`;
  }
  function submit(event: Event): void {
    event.preventDefault();
    const typed = Number(new FormData(event.target as HTMLFormElement).get('page'));
    if (typed !== page) turnTo(typed);
  }
  // A phone's number pad may have no Enter, so leaving the field counts too.
  const leave = ({ target }: Event) => (target as HTMLInputElement).form?.requestSubmit();
  const closing = isPdf(book) ? 'Close the PDF' : 'Close the file';
  const form = html`<form class="book" aria-label=${title} @submit=${submit}>
    ${arrow('back', 'Previous page', page - 1)}
    <input class="field" name="page" type="number" aria-label="Page" min="1" max=${pageCount} required inputmode="numeric"
      enterkeyhint="go" .value=${String(page)} @change=${leave}>
    <span>of ${pageCount}</span>
    ${arrow('on', 'Next page', page + 1)}
    <button class="button sign plain" type="button" aria-label=${closing} title=${closing} @click=${close}>${icon('close')}</button>
  </form>`;
  return keyed(digest, form);
}

export function drawOffer({ pageCount }: Book, readAll: () => void): TemplateResult {
  const label = pageCount > 1 ? `Read all ${pageCount} pages` : 'Read all its diagrams';
  return html`<button class="button read-all" @click=${readAll}>${label}</button>`;
}
