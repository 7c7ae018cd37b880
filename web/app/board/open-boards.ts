// The boards that are open, kept in step with the library.
import type { Reader } from 'chesslens';
import type { BoardState } from '../../elements/board/position.js';
import type { Edit } from '../../elements/parts/history.js';
import type { Item } from '../store/items.js';
import { change, keep, load, onChange } from '../store/store.js';
import { putOf } from './draft.js';
import { nameOf, type OpenBoard } from './open-board.js';

const sessionKey = 'chesslens-open-boards';
// Each has to be loaded with its photo.
const mostReopened = 24;

/** Undefined if it is damaged. */
const boardIn = async (item: Item) => (await import('./stored.js')).boardIn(item);

export class OpenBoards {
  /** In the order of the tray. */
  all: readonly OpenBoard[] = [];
  #edits = 0;
  readonly #reader: Reader;
  readonly #onChanged: () => void;

  constructor(reader: Reader, onChanged: () => void) {
    this.#reader = reader;
    this.#onChanged = onChanged;
    onChange((id, by) => by === this || this.#follow(id));
  }

  find(id: string): OpenBoard | undefined {
    return this.all.find((board) => board.id === id);
  }

  #set(all: readonly OpenBoard[]): void {
    this.all = all;
    try {
      sessionStorage.setItem(sessionKey, JSON.stringify(all.slice(-mostReopened).map(({ id }) => id)));
    } catch {
      // Where storage is forbidden, a reload leaves nothing to open again.
    }
    this.#onChanged();
  }

  /** Opens those that this window had before a reload. */
  async reopen(): Promise<void> {
    const ids: string[] = JSON.parse(sessionStorage.getItem(sessionKey) ?? '[]');
    for (const [index, id] of ids.entries()) {
      const item = await load(id);
      const board = this.find(id) ?? (item && (await boardIn(item)));
      if (!board) continue;
      const earlier = this.all.filter((other) => ids.slice(0, index).includes(other.id));
      this.#set([...new Set([...earlier, this.find(id) ?? board, ...this.all])]);
    }
  }

  /** One that is open already stays as it is. */
  add(board: OpenBoard): void {
    if (!this.find(board.id)) this.#set([...this.all, board]);
  }

  /** False if it is damaged. */
  async open(item: Item): Promise<boolean> {
    const board = await boardIn(item);
    if (board) this.add(board);
    return board !== undefined;
  }

  /** It does nothing to one that has been closed. */
  update(id: string, changes: Partial<OpenBoard>): OpenBoard | undefined {
    this.#set(this.all.map((board) => (board.id === id ? { ...board, ...changes } : board)));
    return this.find(id);
  }

  close(id: string): void {
    this.#set(this.all.filter((board) => board.id !== id));
  }

  /** Stores a picture or its reading, which is no step of the user's. */
  store(id: string, changes: Partial<OpenBoard> = {}): void {
    const { file, unread } = this.find(id) ?? {};
    const board = this.update(id, { ...changes, file: undefined, failure: undefined });
    // A photo that was stored unread may be deleted just as its reading arrives.
    const onlyIf = unread && !file ? (before: Item | null) => before !== null : undefined;
    if (board) keep({ ...putOf(this.#reader, board), onlyIf }, this);
  }

  edit(id: string, { state, ...step }: Edit<BoardState>): void {
    this.#edits++;
    const board = this.update(id, { state });
    if (board) change({ ...step, put: [putOf(this.#reader, board)], by: this });
  }

  /** Closes a picture that was not read. Undo finds the step under `topic`. */
  dismiss(id: string, topic: string): void {
    const board = this.find(id);
    this.close(id);
    if (board && !board.file)
      change({ label: `Dismissed “${nameOf(board)}”`, drops: true, topic, remove: [id], by: this });
  }

  /** Takes the library's word on a board: it may have been undone, renamed, deleted, or changed in another window. */
  async #follow(id: string): Promise<void> {
    const old = this.find(id);
    if (!old) return;
    const [edits, item] = [this.#edits, await load(id)];
    const board = item && (await boardIn(item).catch(() => old));
    // An edit that was made meanwhile is newer than what was loaded.
    if (edits !== this.#edits) return this.#follow(id);
    if (board)
      this.update(id, { ...board, origin: board.origin ?? old.origin, ...(board.state && { failure: undefined }) });
    else this.close(id);
  }
}
