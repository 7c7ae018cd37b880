// The caller's half of reading a book: one call for each page, made when the caller asks for that page.
import { checkedBoardOptions, checkedPage, missingPage } from '../arguments.js';
import type { Call } from '../connection.js';
import { invalid } from '../errors.js';
import { inTurn } from '../order.js';
import { readerOrders } from '../orders.js';
import type { BookPage, ReadBookOptions } from '../types.js';

function checkedPageList(pages: ReadBookOptions['pages']): number[] | undefined {
  if (pages == null) return undefined;
  const refuse = () => invalid('`pages` must be a list of whole numbers, counted from 1.');
  return Array.isArray(pages) ? Array.from(pages, (page) => checkedPage(page) ?? refuse()) : refuse();
}

/** Bytes would be copied and compared for every page, and a Blob is not. */
const keptOpen = (file: unknown): unknown =>
  file instanceof ArrayBuffer || ArrayBuffer.isView(file) ? new Blob([file as ArrayBuffer]) : file;

async function* pagesOf(call: Call, file: unknown, options: ReadBookOptions): AsyncGenerator<BookPage> {
  const [chosen, { turn }] = [checkedPageList(options.pages), checkedBoardOptions({ turn: options.turn })];
  const count = await call('countPages', readerOrders.countPages(file, options));
  const pages = chosen ?? Array.from({ length: count }, (_, index) => index + 1);
  for (const page of pages) if (page > count) missingPage(page, count);
  for (const page of pages) {
    const order = inTurn(options, async (send) => ({ page, turn, picture: await send(file) }));
    yield { page, boards: await call('readBookPage', order) };
  }
}

export const readBook = (call: Call, file: unknown, options: ReadBookOptions): AsyncIterable<BookPage> =>
  pagesOf(call, keptOpen(file), options);
