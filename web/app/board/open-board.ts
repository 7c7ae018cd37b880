// What has a tile in the tray: a position, or a picture on its way to being one.
import type { BoardState, Photo } from '../../elements/board/position.js';

export interface OpenBoard {
  /** That of its item in the library, from when it has one. */
  id: string;
  title: string;
  /** What the player called it in the library. */
  name?: string | undefined;
  origin?: string | undefined;
  /** What it is to be read from, for as long as the library does not have it. */
  file?: File | undefined;
  /** Its picture, until a board has been read from that. */
  unread?: Photo | undefined;
  state?: BoardState | undefined;
  failure?: { code?: string | undefined; message: string } | undefined;
  /** Whether it is a page of a book, which is stored only once it has a board, since the book still has it. */
  isPage?: boolean | undefined;
}

/** A PDF, or another file of several pages: a TIFF, or a GIF's frames. */
export interface Book {
  file: File;
  title: string;
  digest: string;
  pageCount: number;
}

export const isPdf = ({ title }: Book): boolean => /\.pdf$/i.test(title);

export const nameOf = ({ name, title }: Pick<OpenBoard, 'name' | 'title'>): string => name || title;

export const photoOf = ({ state, unread }: OpenBoard): Photo | undefined => state?.photo ?? unread;

export const isWaiting = ({ state, failure }: OpenBoard): boolean => !state && !failure;
