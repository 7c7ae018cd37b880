// Reads the pictures that the player brings, one at a time, and the pages of a book as they are turned to.
import { type CallOptions, ChesslensError, type Reader } from 'chesslens';
import type { Photo } from '../../elements/board/position.js';
import { photoFrom, stateOfReading } from '../../elements/board/states.js';
import { messageOf } from '../../elements/parts/element.js';
import { tell } from '../shell/toast.js';
import { newId } from '../store/items.js';
import { type Book, isPdf, isWaiting, nameOf, type OpenBoard } from './open-board.js';
import type { OpenBoards } from './open-boards.js';
import { digestOf, originOf, placeIn } from './origin.js';
import { boardsWithOrigin, boardsWithPicture } from './same-picture.js';

/** Which board is on view. */
export interface Showing {
  shownId(): string;
  show(id: string): void;
}

const pageOf = ({ title, digest }: Book, page: number) => ({
  title: `${title}, page ${page}`,
  origin: originOf(digest, page),
  isPage: true,
});

export class Intake {
  #books: readonly Book[] = [];
  #reading: { id: string; stop: AbortController } | undefined;
  /** By id, the pictures that were chosen together with each. The first of them that has a board is to be shown. */
  readonly #received = new Map<string, string[]>();
  /** The ids of those that are being decoded ahead of their turn. */
  readonly #rushed = new Set<string>();
  readonly #reader: Reader;
  readonly #boards: OpenBoards;
  readonly #showing: Showing;

  constructor(reader: Reader, boards: OpenBoards, showing: Showing) {
    this.#reader = reader;
    this.#boards = boards;
    this.#showing = showing;
    // A picture is stored only once it has been decoded.
    const isUnstored = (board: OpenBoard) => board.file && !board.isPage && isWaiting(board);
    addEventListener('beforeunload', (event) => boards.all.some(isUnstored) && event.preventDefault());
  }

  receive(files: File[]): void {
    const added = files.map((file) => ({ id: newId(), title: file.name || 'Position', file }));
    const batch = added.map(({ id }) => id);
    for (const id of batch) this.#received.set(id, batch);
    const isBusy = this.#reading !== undefined;
    for (const board of added) this.#boards.add(board);
    if (!added[0]) return;
    if (isBusy && added.length === 1) this.#rush(added[0]);
    this.#showing.show(added[0].id);
  }

  /** A photo that comes alone may be straight from the camera, and the reading before it may be waiting for its models. */
  async #rush(board: OpenBoard & { file: File }): Promise<void> {
    this.#rushed.add(board.id);
    await this.#decode(board, board.file, { priority: 'high' }).catch((error) => this.#fail(board.id, error));
    this.#rushed.delete(board.id);
    this.proceed();
  }

  bookOf({ origin }: OpenBoard): Book | undefined {
    return this.#books.find(({ digest }) => digest === placeIn(origin).digest);
  }

  /** A page that is turned to again shows its board as the player left it. */
  turnTo(book: Book, page: number): void {
    const wanted = pageOf(book, page);
    const board = this.#boards.all.find(({ origin }) => origin === wanted.origin) ?? {
      id: newId(),
      file: book.file,
      ...wanted,
    };
    this.#boards.add(board);
    this.#showing.show(board.id);
    this.#closeBarePages(book, board.id);
  }

  closeBook(book: Book): void {
    this.#closeBarePages(book);
    this.#books = this.#books.filter((other) => other !== book);
  }

  #closeBarePages(book: Book, except?: string): void {
    for (const board of this.#boards.all)
      if (board.file && board.id !== except && this.bookOf(board) === book) this.#boards.close(board.id);
  }

  /**
   * Gives up a reading that is no longer wanted, and starts the next: that of the board on view, if it waits. Asked for
   * all at once, the first board would wait until every picture is decoded.
   */
  proceed(): void {
    const waiting = this.#boards.all.filter((board) => isWaiting(board) && !this.#rushed.has(board.id));
    if (this.#reading) {
      if (!waiting.some(({ id }) => id === this.#reading?.id)) this.#reading.stop.abort();
      return;
    }
    const board = waiting.find(({ id }) => id === this.#showing.shownId()) ?? waiting[0];
    if (!board) return;
    const stop = new AbortController();
    this.#reading = { id: board.id, stop };
    this.#read(board, stop.signal)
      .catch((error) => stop.signal.aborted || this.#fail(board.id, error))
      .finally(() => {
        this.#reading = undefined;
        this.proceed();
      });
  }

  async #read(board: OpenBoard, signal: AbortSignal): Promise<void> {
    const photo = board.unread ?? (board.file && (await this.#decode(board, board.file, { signal })));
    if (!photo) return;
    const reading = await this.#reader.readBoard(photo.blob, { text: photo.text, signal });
    signal.throwIfAborted();
    this.#boards.store(board.id, { state: stateOfReading(photo, reading), unread: undefined });
  }

  /** Learns what a file is. One of several pages becomes a book, at its first. */
  async #identify({ title }: OpenBoard, file: File, options: CallOptions): Promise<Partial<OpenBoard>> {
    const [pageCount, digest] = [await this.#reader.countPages(file, options), await digestOf(file)];
    const book = { file, title, digest, pageCount };
    if (pageCount > 1 || isPdf(book)) this.#books = [...this.#books.filter((other) => other.digest !== digest), book];
    return pageCount > 1 ? pageOf(book, 1) : { origin: originOf(digest, 1) };
  }

  /** Undefined if the picture has been read before, and that board has taken this one's place. */
  async #decode(waiting: OpenBoard, file: File, options: CallOptions): Promise<Photo | undefined> {
    const board = waiting.origin
      ? waiting
      : this.#boards.update(waiting.id, await this.#identify(waiting, file, options));
    if (!board?.origin) return undefined;
    const { id, title, origin, isPage } = board;
    const [stored] = await boardsWithOrigin(origin);
    const known = stored ?? this.#boards.all.find((other) => other.id !== id && other.origin === origin);
    if (known) return this.#giveWay(board, known);

    const [decoded] = await this.#reader.decodePictures(file, {
      ...options,
      page: placeIn(origin).page,
      keepLong: true,
    });
    if (!decoded) throw new Error('The file has no picture.');
    const unread = photoFrom(decoded);
    const [alike] = await boardsWithPicture(title, unread);
    if (alike) return this.#giveWay(board, alike);
    if (isPage) this.#boards.update(id, { unread });
    else this.#boards.store(id, { unread });
    return unread;
  }

  #giveWay({ id, origin, isPage }: OpenBoard, known: OpenBoard): undefined {
    if (!this.#boards.find(id)) return;
    this.#boards.add(known);
    this.#boards.update(known.id, { origin: known.origin ?? origin, failure: undefined });
    if (this.#showing.shownId() === id) {
      this.#showing.show(known.id);
      if (!isPage && known.state) tell('This picture was read before. Here it is as you left it.');
    }
    this.#boards.close(id);
  }

  #fail(id: string, error: unknown): void {
    const failure = { code: error instanceof ChesslensError ? error.code : undefined, message: messageOf(error) };
    const board = this.#boards.update(id, { failure });
    // Many pages of a book have no board. A stored photo that is only tried again has had its say.
    if (!board || board.isPage || !this.#received.has(id)) return;
    const batch = this.#received.get(id) ?? [];
    const next = this.#boards.all.find((other) => batch.includes(other.id) && isWaiting(other));
    if (next && this.#showing.shownId() === id) this.#showing.show(next.id);
    if (this.#showing.shownId() !== id) tell(`${nameOf(board)}: ${failure.message}`);
  }
}
