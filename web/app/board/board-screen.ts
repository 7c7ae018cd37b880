// The Board tab: its first page, or the board or book that the address names. The editor is fetched once there is a picture to edit.

import type { Reader } from 'chesslens';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { BoardState } from '../../elements/board/position.js';
import { startState, stateOfFen } from '../../elements/board/states.js';
import controls from '../../elements/parts/controls.css';
import { define, messageOf } from '../../elements/parts/element.js';
import { pause } from '../../elements/parts/pause.js';
import { offerReload } from '../shell/ask.js';
import { untilBack } from '../shell/back.js';
import { Screen } from '../shell/screen.js';
import startPage from '../shell/start-page.css';
import { type Entry, newId } from '../store/items.js';
import type { Scope, Step } from '../store/steps.js';
import { load, onSteps } from '../store/store.js';
import { drawBar, drawNextPicture } from './bar.js';
import styles from './board-screen.css';
import bookStyles from './book.css';
import { drawOffer, type Turning } from './book.js';
import { drawFirstPage } from './first-page.js';
import { Intake } from './intake.js';
import type { Book, OpenBoard } from './open-board.js';
import { OpenBoards } from './open-boards.js';
import { chooseSet, forgetSet, withOwnSet } from './own-set.js';
import type { PositionView } from './position-view.js';
import { SetInUse } from './set-in-use.js';
import { drawUnread } from './unread.js';

/** The topic of the steps that the first page undoes. */
const firstPage = 'board';
const gone = 'This position is not in the library. It was deleted, or its picture had not been read.';
const damaged = (noun: string) => `This ${noun} cannot be opened: it is damaged, or from a later version of the app.`;

export class BoardScreen extends Screen {
  static override styles = [controls, startPage, bookStyles, styles];
  static override properties = {
    refusal: { state: true },
    hasEditor: { state: true },
    hasForgotten: { state: true },
    isPasting: { state: true },
    bookId: { state: true },
  };

  /** Why the address, the text that was pasted, or a scan gave no position. */
  declare private refusal: string | undefined;
  declare private hasEditor: boolean;
  declare private hasForgotten: boolean;
  declare private isPasting: boolean;
  /** The book that the address names, once its code has come. */
  declare private bookId: string | undefined;
  readonly #set = new SetInUse(this);
  #started: { reader: Reader; boards: OpenBoards; intake: Intake } | undefined;
  #editorCode: Promise<void> | undefined;
  #isScanning = false;
  /** The board that was on view before the latest change, to tell one that has closed from one that has yet to open. */
  #lastShown: string | undefined;

  /** The reader is given only after the screen is made. */
  get #parts() {
    if (this.#started) return this.#started;
    const reader = withOwnSet(this.reader);
    const boards = new OpenBoards(reader, () => this.requestUpdate());
    const intake = new Intake(reader, boards, { shownId: () => this.route.path, show: this.#show });
    boards.reopen().catch(() => undefined);
    onSteps((taken) => taken?.way === 'undo' && this.#onUndone(taken.step));
    this.#started = { reader, boards, intake };
    return this.#started;
  }

  override get undoScope(): Scope {
    return this.route.path ? [this.route.path] : [firstPage];
  }

  override receive = (files: File[]): void => this.#parts.intake.receive(files);

  override receiveText = async (text: string): Promise<void> => {
    this.isPasting = true;
    try {
      this.#setUp(stateOfFen(await this.reader.describePosition(text)));
    } catch (error) {
      this.refusal = `The pasted text: ${messageOf(error)}`;
    }
    this.isPasting = false;
  };

  /** Back leads from any board to where the player came from, and not through every page of a book. */
  #show = (id: string): void => {
    const isFirstPage = this.route.path === '';
    this.show(id, { replace: !isFirstPage });
    if (isFirstPage) this.#keepFocus();
  };

  #add(title: string, state: BoardState): void {
    const id = newId();
    this.#parts.boards.add({ id, title, state });
    this.#parts.boards.store(id);
    this.#show(id);
  }

  #scan = async (): Promise<void> => {
    if (this.#isScanning) return;
    [this.#isScanning, this.refusal] = [true, undefined];
    try {
      const dialog = await import('../../elements/viewfinder/viewfinder-dialog.js').catch(offerReload);
      if (!dialog || !this.isConnected) return;
      this.#loadEditor();
      const state = await untilBack((signal) => dialog.scanBoard(this.renderRoot, this.#parts.reader, signal));
      if (state) this.#add('Scanned board', state);
    } catch (error) {
      this.refusal = messageOf(error);
    } finally {
      this.#isScanning = false;
    }
  };

  async #setUp(state: BoardState): Promise<void> {
    this.#add('Position', state);
    await this.#loadEditor();
    await this.updateComplete;
    this.renderRoot.querySelector<PositionView>('app-position')?.focusDiagram();
  }

  #loadEditor(): Promise<void> {
    // An undo opens what was stored, and the connection may have gone by then.
    this.#editorCode ??= Promise.all([import('./position-view.js'), import('./stored.js')]).then(async () => {
      await pause(0);
      this.hasEditor = true;
    }, offerReload);
    return this.#editorCode;
  }

  async #open(id: string): Promise<void> {
    const item = await load(id);
    if (item?.kind === 'set') {
      this.#show('');
      return chooseSet(item, firstPage);
    }
    if (item?.kind === 'book') {
      if ((await import('../book/book-view.js').catch(offerReload)) && this.route.path === id) this.bookId = id;
      return;
    }
    const isOpen = item && (await this.#parts.boards.open(item).catch(offerReload));
    if (!isOpen && this.route.path === id) this.refusal = item ? damaged('position') : gone;
  }

  async #readAll(book: Book): Promise<void> {
    const books = await import('../book/open-books.js').catch(offerReload);
    if (books) this.show(await books.readWhole(this.reader, book));
  }

  /** A picture that comes back is shown. */
  async #onUndone({ ids: [id = '', ...others] }: Step): Promise<void> {
    this.hasForgotten = false;
    if (!this.isConnected || others.length > 0 || this.#parts.boards.find(id)) return;
    const item = await load(id);
    if (item?.kind === 'position' && (await this.#parts.boards.open(item).catch(offerReload))) this.#show(id);
  }

  /** What is shown in place of a board that closes. */
  #otherThan(id: string): string {
    return this.#parts.boards.all.findLast((board) => board.id !== id)?.id ?? '';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.hasForgotten = false;
  }

  override willUpdate(changed: PropertyValues): void {
    const { boards, intake } = this.#parts;
    if (this.route.path === this.#lastShown && !boards.find(this.route.path))
      this.#show(this.#otherThan(this.route.path));
    const { path } = this.route;
    const board = boards.find(path);
    if (path !== this.bookId) this.bookId = undefined;
    if (changed.has('route') && path && !board && !this.bookId) this.#open(path);
    if (changed.has('route') || (board && board.id !== this.#lastShown))
      [this.refusal, this.hasForgotten] = [undefined, false];
    this.#lastShown = board?.id;
    if (board?.state || board?.unread) this.#loadEditor();
    intake.proceed();
  }

  /** For when the control that had the focus goes. It is put on none, since a second Enter would act on that. */
  async #keepFocus(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.bar h1, .sources')?.focus({ preventScroll: true });
  }

  async #placeCorners({ id, unread }: OpenBoard): Promise<void> {
    const dialog = await import('../../elements/board/corners-dialog.js').catch(offerReload);
    const parent = this.renderRoot.querySelector('.unread');
    const state = unread && parent && (await dialog?.placeCorners(parent, this.#parts.reader, unread));
    if (!state || this.#parts.boards.find(id)?.state) return;
    this.#parts.boards.store(id, { state, unread: undefined });
    this.#keepFocus();
  }

  #turningOf(board: OpenBoard): Turning | undefined {
    const { intake } = this.#parts;
    const book = intake.bookOf(board);
    if (!book || book.pageCount === 1) return undefined;
    const close = () => {
      intake.closeBook(book);
      this.requestUpdate();
      this.#keepFocus();
    };
    return { book, close, turnTo: (page) => intake.turnTo(book, page) };
  }

  #drawWork(board: OpenBoard): TemplateResult {
    const { reader, boards } = this.#parts;
    if (board.state && this.hasEditor)
      return html`<app-position aria-busy=${Boolean(this.isPasting)} .reader=${reader} .boards=${boards} .board=${board}
        .set=${this.#set.entry} @show=${({ detail }: CustomEvent<string>) => this.#show(detail)}></app-position>`;
    return drawUnread(board, {
      placeCorners: () => this.#placeCorners(board),
      retry: () => {
        boards.update(board.id, { failure: undefined });
        this.#keepFocus();
      },
      dismiss: () => {
        boards.dismiss(board.id, this.#otherThan(board.id) || firstPage);
        this.#keepFocus();
      },
    });
  }

  #drawBoard(board: OpenBoard): TemplateResult {
    const bar = { board, boards: this.#parts.boards.all, turning: this.#turningOf(board) };
    const book = this.#parts.intake.bookOf(board);
    return html`${drawBar({ ...bar, receive: this.receive, scan: this.#scan, show: this.#show })}
      ${book ? drawOffer(book, () => this.#readAll(book)) : nothing}${this.#drawWork(board)}`;
  }

  #drawBook(id: string): unknown {
    const refuse = () => {
      [this.bookId, this.refusal] = [undefined, damaged('book')];
    };
    const view = html`<app-book .reader=${this.reader} .item=${id} .shown=${this.route.query.get('diagram')} @damaged=${refuse}
      @gone=${() => this.#show('')}>${drawNextPicture({ receive: this.receive, scan: this.#scan })}</app-book>`;
    return keyed(id, view);
  }

  #drawFirstPage(): TemplateResult {
    const forget = (set: Entry) => {
      this.hasForgotten = true;
      forgetSet(set, firstPage);
      this.#keepFocus();
    };
    return drawFirstPage({
      boards: this.#parts.boards.all,
      set: this.#set.entry,
      receive: this.receive,
      receiveText: this.receiveText,
      scan: this.#scan,
      setUp: () => this.#setUp(startState),
      show: this.#show,
      forget: this.hasForgotten ? undefined : forget,
    });
  }

  override render(): TemplateResult {
    const board = this.#parts.boards.find(this.route.path);
    const isOpening = this.route.path && !board && !this.refusal;
    const drawOther = () => (isOpening ? html`<h1 class="unseen">Board</h1>` : this.#drawFirstPage());
    return html`${this.refusal ? html`<p class="refusal" role="alert">${this.refusal}</p>` : nothing}
      ${this.bookId ? this.#drawBook(this.bookId) : board ? this.#drawBoard(board) : drawOther()}`;
  }
}

define('app-board', BoardScreen);
