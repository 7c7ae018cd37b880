// The boards that are open: which one the editor shows, and keeping them in step with the library.
import type { Reader } from 'chesslens';
import { byId, partOf } from '../elements.js';
import { type Item, load, newId, onChange } from '../library/store.js';
import { Board } from './board.js';
import { startEditor } from './editor.js';
import { type Boards, startNeighbours } from './neighbours.js';
import { showFailure, whileBusy } from './notices.js';
import type { Photo } from './overlay.js';
import type { Position } from './position.js';
import { boardFrom, store } from './stored.js';
import { Tile } from './tray.js';

export interface Desk extends Boards {
  /** Keeps a new board, and gives it a tile, but does not show it. */
  add(title: string, photo: Photo | null, position: Position, tile?: Tile): Board;
  open(item: Item): void;
}

export function startDesk(reader: Reader): Desk {
  const opened = new Map<string, { board: Board; tile: Tile }>();
  const edit = startEditor(reader, (reading) => whileBusy(reading).catch((error) => showFailure(error)));
  let shown: Board | undefined;

  function show(board: Board | undefined): void {
    shown = board;
    byId('result').hidden = !board;
    byId('board-view').classList.toggle('has-result', Boolean(board));
    if (board) edit(board);
    showNeighbours(board);
    if (board) opened.get(board.id)?.tile.makeCurrent();
  }

  function place(board: Board, tile: Tile): void {
    opened.set(board.id, { board, tile });
    tile.showBoard(board, () => show(board));
    board.addEventListener('change', () => opened.get(board.id)?.board === board && store(reader, board));
  }

  /** Takes the library's word on a board: it may have been renamed, deleted, or changed in another window. */
  function follow(id: string, item: Item | undefined): Board | undefined {
    const old = opened.get(id);
    const text = (value: unknown) => JSON.stringify(value);
    const isSame = text((item?.data as Partial<Board>)?.position) === text(old?.board.position);
    if (old && isSame && old.board.title === (item?.name || item?.title)) return old.board;

    const board = item && boardFrom(item);
    if (board) place(board, new Tile(board.title, old?.tile));
    else opened.delete(id);
    if (!old) return board;
    old.tile.remove();
    if (shown === old.board) show(board ?? [...opened.values()].at(-1)?.board);
    if (old.board.photo) URL.revokeObjectURL(old.board.photo.url);
    return board;
  }

  onChange(async (id, isOwn) => {
    if (!isOwn && opened.has(id)) follow(id, await load(id));
  });

  function reveal(board: Board): void {
    show(board);
    // By the next frame the progress bar is gone. Where not all of it fits, the top counts most.
    requestAnimationFrame(() => {
      for (const part of ['#bench', '.facts', '#tray', '#books'])
        partOf(byId('board-view'), part).scrollIntoView({ block: 'nearest' });
    });
  }

  const desk: Desk = {
    add(title, photo, position, tile = new Tile(title)) {
      const board = new Board(newId(), title, photo, position);
      place(board, tile);
      store(reader, board);
      return board;
    },
    find: (id) => opened.get(id ?? '')?.board,
    show: reveal,
    open(item) {
      const board = follow(item.id, item);
      if (!board) throw new Error('This position cannot be opened: it is damaged, or from a later version of the app.');
      reveal(board);
    },
  };
  const showNeighbours = startNeighbours(reader, desk);
  return desk;
}
