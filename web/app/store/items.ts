// What the library holds. docs/storage.md describes how it is stored.

export const groups = { positions: 'Positions', games: 'Games', profiles: 'Profiles' };

/** `version` is that of the `data` that this page writes. Raise it with the layout, and go on opening the older ones. */
export const kinds = {
  position: { version: 1, label: 'Position', group: 'positions', tab: 'board' },
  book: { version: 1, label: 'Book', group: 'positions', tab: 'board' },
  scoresheet: { version: 2, label: 'Scoresheet', group: 'games', tab: 'scoresheet' },
  recording: { version: 2, label: 'Recorded game', group: 'games', tab: 'record' },
  handwriting: { version: 1, label: 'Profile', group: 'profiles', tab: 'scoresheet' },
  round: { version: 1, label: 'Round', group: 'games', tab: 'scoresheet' },
  player: { version: 1, label: 'Profile', group: 'profiles', tab: 'scoresheet' },
  set: { version: 1, label: 'Profile', group: 'profiles', tab: 'board' },
} as const satisfies Record<string, { version: number; label: string; group: keyof typeof groups; tab: string }>;

export type Kind = keyof typeof kinds;

export const isKind = (kind: string): kind is Kind => Object.hasOwn(kinds, kind);

/** What a view says of an item, for the library to list and search. */
export interface Description {
  id: string;
  kind: Kind;
  title: string;
  /** A position's FEN, a book's FENs or a game's PGN, which can be had even if `data` no longer opens. Otherwise empty. */
  notation: string;
  /** The position for the list to draw. */
  fen?: string | undefined;
  /** Whether the player still has something to check in it. */
  unfinished: boolean;
  /** A scoresheet's place in the pile, while it is in it. */
  pile?: number | undefined;
  /** The item that this one is joined to, as a page or a copy. It is whole, but is listed and exported only as part of that. */
  partOf?: string | undefined;
  /** Names the place in a file that a position was read from, or a book's file, so that it is known when it is picked again. */
  origin?: string | undefined;
  /** Whether it is the game in the recorder. */
  current?: boolean | undefined;
  /** Whether it is a book whose reading is under way, and goes on after a restart. */
  reading?: boolean | undefined;
  /** The library neither lists it nor backs it up: a setting, or a game that began by itself and has nothing in it yet. */
  unlisted?: boolean | undefined;
}

/** The part of a description that only the reader can write. */
export type Notation = Pick<Description, 'notation' | 'fen'>;

export interface Content {
  /** The view's own JSON. It may come back from anyone's backup, so check it when it is opened. */
  data: unknown;
  /** Pictures. One that is handed in again, as the same object, is not written again. */
  files: Blob[];
}

export interface Entry extends Description {
  version: number;
  /** In milliseconds from 1970. */
  savedAt: number;
  /** What the player called it in the library. */
  name?: string | undefined;
  /** While the notation has yet to be written, and is empty: a name for the change that it has to describe. */
  due?: string | undefined;
}

export interface Draft extends Description, Content {
  /** Left out, the item keeps the name that it has. */
  name?: string | undefined;
}

export type Item = Entry & Content;

// `randomUUID` is missing on plain HTTP.
export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) as string;
