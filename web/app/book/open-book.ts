// A book that is open: it reads on, takes the player's edits, and is kept in step with the library.
import type { Reader } from 'chesslens';
import { messageOf } from '../../elements/parts/element.js';
import { type Entry, type Item, newId } from '../store/items.js';
import { change, keep, load, type Put } from '../store/store.js';
import { type EditedBook, isFurther, isRead, isUnfinished, pagesLeft, withFailure, withPage } from './edited-book.js';
import type { BookEdit } from './edits.js';
import { readPages } from './read-pages.js';
import { bookIn, notationOf, partsOf } from './stored.js';

type BookEntry = Pick<Entry, 'id' | 'title' | 'name' | 'origin' | 'reading'>;

/** One book is read at a time, in all windows together, so that no page is read twice. Plain HTTP has no locks. */
const inTurn = (signal: AbortSignal, work: () => Promise<void>) =>
  navigator.locks ? navigator.locks.request('chesslens-book', { signal }, work) : work();

/** It sends `change`. */
export class OpenBook extends EventTarget {
  entry: BookEntry;
  book: EditedBook;
  /** Undefined if the library does not have it, until it is chosen again. */
  file: Blob | undefined;
  activity: 'waiting' | 'reading' | undefined;
  /** Why the reading has stopped, if no page is at fault. */
  trouble = '';
  isGone = false;
  readonly #reader: Reader;
  /** The file, as the library has it. */
  #parts: Blob[] = [];
  #stop: AbortController | undefined;
  #actions = 0;

  constructor(reader: Reader, entry: BookEntry, book: EditedBook) {
    super();
    this.#reader = reader;
    [this.entry, this.book] = [entry, book];
  }

  get isFileKept(): boolean {
    return this.#parts.length > 0;
  }

  #tell(): void {
    this.dispatchEvent(new Event('change'));
  }

  #put(): Put {
    const [{ id, title, origin, reading }, data] = [this.entry, this.book];
    const described = { id, title, origin, reading, notation: '', unfinished: isUnfinished(data) };
    return {
      draft: { ...described, kind: 'book', data, files: this.#parts },
      notation: notationOf(this.#reader, data),
    };
  }

  /** If an undo or another window has got there first, nothing is stored until `follow` has joined the two. */
  #keep(keepsDate = false): Promise<boolean> {
    const { revision } = this.book;
    const onlyIf = (before: Item | null) => Object(before?.data).revision === revision;
    this.#tell();
    return keep({ ...this.#put(), onlyIf, keepsDate }, this);
  }

  /** For a book that the library does not have yet. */
  add(): void {
    keep(this.#put(), this);
  }

  /** The diagrams matter more than their pictures, so a file that does not fit is not kept. */
  async takeFile(file: Blob): Promise<void> {
    this.file = file;
    if (this.isFileKept) return;
    this.#parts = partsOf(file);
    if (await this.#keep(true)) return;
    this.#parts = [];
    this.#keep(true);
  }

  edit({ state: corrections, ...step }: BookEdit): void {
    this.#actions++;
    this.book = { ...this.book, corrections, revision: newId() };
    change({ ...step, put: [this.#put()], by: this });
    this.#tell();
  }

  /** Reads the pages that are left, after any that are to be tried `again`. */
  read(again: readonly number[] = []): void {
    if (again.length === 0 && (this.activity || isRead(this.book))) return;
    this.#halt();
    this.#start(again);
    this.#setReading(true);
  }

  pause(): void {
    this.#halt();
    this.#setReading(false);
  }

  #setReading(isReading: boolean): void {
    this.#actions++;
    this.entry = { ...this.entry, reading: isReading || undefined };
    this.#keep(true);
  }

  #halt(): void {
    this.#stop?.abort();
    this.#stop = this.activity = undefined;
  }

  async #start(again: readonly number[]): Promise<void> {
    const [{ file }, stop] = [this, new AbortController()];
    if (!file) return;
    [this.#stop, this.activity, this.trouble] = [stop, 'waiting', ''];
    try {
      await inTurn(stop.signal, () => this.#readOn(file, again, stop.signal));
      if (!stop.signal.aborted) this.pause();
    } catch (error) {
      if (stop.signal.aborted) return;
      this.#halt();
      this.trouble = messageOf(error);
      this.#tell();
    }
  }

  async #readOn(file: Blob, again: readonly number[], signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    this.activity = 'reading';
    this.#tell();
    for await (const page of readPages(this.#reader, file, [...again, ...pagesLeft(this.book)], signal)) {
      signal.throwIfAborted();
      this.book = 'boards' in page ? withPage(this.book, page) : withFailure(this.book, page);
      this.#keep();
    }
  }

  /** Takes the library's word on all but the pages that have been read here since. */
  take({ id, title, name, origin, reading, unfinished, files }: Item, stored: EditedBook): void {
    const { corrections, revision } = stored;
    const isAhead = isFurther(this.book, stored);
    this.book = isAhead ? { ...this.book, corrections, revision } : stored;
    [this.entry, this.isGone] = [{ id, title, name, origin, reading }, false];
    if (files.length > 0) [this.#parts, this.file] = [files, this.file ?? new Blob(files)];
    if (!reading) this.#halt();
    else if (!this.activity && !this.trouble) this.#start([]);
    if (isAhead || unfinished !== isUnfinished(this.book)) this.#keep(!isAhead);
    else this.#tell();
  }

  /** It may have been undone, renamed, deleted, or changed in another window. */
  async follow(): Promise<void> {
    const [actions, item] = [this.#actions, await load(this.entry.id)];
    // What the player did meanwhile is newer than what was loaded.
    if (actions !== this.#actions) return this.follow();
    const stored = item && bookIn(item);
    if (item && stored) return this.take(item, stored);
    this.#halt();
    this.isGone = true;
    this.#tell();
  }
}
