// Takes files into the pile, a game for each page. A file that cannot be opened does not stop the rest.
import type { Reader } from 'chesslens';
import { byId, element } from '../../elements.js';
import { mostPages, newGame, type Page, pagesIn, pagesOf } from '../game.js';
import type { Pile } from './pile.js';

export class Intake {
  /** Files that have been chosen, and are not in the pile yet. The first is being opened. */
  readonly #files: Blob[] = [];
  readonly #reader: Reader;
  readonly #pile: Pile;
  readonly #onChange: () => void;

  constructor(reader: Reader, pile: Pile, onChange: () => void) {
    [this.#reader, this.#pile, this.#onChange] = [reader, pile, onChange];
    // A file is stored only once it has been opened.
    addEventListener('beforeunload', (event) => this.waiting > 0 && event.preventDefault());
  }

  get waiting(): number {
    return this.#files.length;
  }

  addPages(pages: Page[]): void {
    this.#checkRoom(pages.length);
    for (const page of pages) this.#pile.put({ ...newGame({ own: [page], other: [] }), pile: this.#pile.end });
  }

  addFiles(files: Blob[]): void {
    byId('left-out').replaceChildren();
    try {
      this.#checkRoom(this.waiting + files.length);
    } catch (error) {
      this.#refuse((error as Error).message);
      return;
    }
    const isOpening = this.waiting > 0;
    this.#files.push(...files);
    this.#onChange();
    if (!isOpening) this.#open();
  }

  #checkRoom(pages: number): void {
    if (this.#pile.games.flatMap(pagesOf).length + pages <= mostPages) return;
    throw new Error(`A pile holds up to ${mostPages} pages. Add fewer, or put this pile away first.`);
  }

  #refuse(reason: string): void {
    byId('left-out').append(element('p', {}, reason));
  }

  // This goes before the reading of the pile's games, since a page that is not opened yet would not outlast a reload.
  async #open(): Promise<void> {
    await this.#pile.ready;
    for (let [file] = this.#files; file; [file] = this.#files) {
      try {
        this.addPages(await pagesIn(this.#reader, file));
      } catch (error) {
        this.#refuse(`${(file as File).name} was left out. ${(error as Error).message}`);
      }
      this.#files.shift();
      this.#onChange();
    }
  }
}
