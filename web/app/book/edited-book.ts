// A book as far as it has been read, with the player's corrections, and what each page that arrives makes of it.
import type { BookPage } from 'chesslens';
import { type Correction, type Diagram, diagramOf, doubtsOf, keyOf, needsCheck } from './diagram.js';

export interface PageFailure {
  page: number;
  message: string;
}

/** By `keyOf` their diagram. */
export type Corrections = Readonly<Record<string, Correction>>;

/** The library stores it as it is, so its fields are a format: see docs/storage.md. */
export interface EditedBook {
  pageCount: number;
  /** Every page before it has been read, or has failed. */
  nextPage: number;
  failures: readonly PageFailure[];
  /** In the book's order. */
  diagrams: readonly Diagram[];
  corrections: Corrections;
  /** Names this state of the corrections, so that a page that arrives never writes over a later one. */
  revision: string;
}

export const unreadBook = (pageCount: number): EditedBook => ({
  pageCount,
  nextPage: 1,
  failures: [],
  diagrams: [],
  corrections: {},
  revision: '',
});

export const isRead = ({ nextPage, pageCount }: EditedBook): boolean => nextPage > pageCount;

export const pagesLeft = ({ nextPage, pageCount }: EditedBook): number[] =>
  Array.from({ length: pageCount + 1 - nextPage }, (_, index) => nextPage + index);

const isSettledPage = ({ nextPage, failures }: EditedBook, page: number) =>
  page < nextPage && !failures.some((failure) => failure.page === page);

const past = (book: EditedBook, page: number): EditedBook => ({
  ...book,
  nextPage: Math.max(book.nextPage, page + 1),
  failures: book.failures.filter((failure) => failure.page !== page),
});

/** A page that has been read stays as it is, since corrections rest on it. */
export function withPage(book: EditedBook, { page, boards }: BookPage): EditedBook {
  if (isSettledPage(book, page)) return book;
  const at = book.diagrams.findLastIndex((diagram) => diagram.page < page) + 1;
  const added = boards.map((reading, index) => diagramOf(reading, page, index + 1));
  return { ...past(book, page), diagrams: book.diagrams.toSpliced(at, 0, ...added) };
}

export function withFailure(book: EditedBook, failure: PageFailure): EditedBook {
  if (isSettledPage(book, failure.page)) return book;
  const after = past(book, failure.page);
  return { ...after, failures: [...after.failures, failure].sort((a, b) => a.page - b.page) };
}

const pagesSettled = ({ nextPage, failures }: EditedBook) => nextPage - 1 - failures.length;

export const isFurther = (one: EditedBook, other: EditedBook): boolean =>
  (one.nextPage - other.nextPage || pagesSettled(one) - pagesSettled(other)) > 0;

/** Those that are not left out. */
export const keptDiagrams = ({ diagrams, corrections }: EditedBook): Diagram[] =>
  diagrams.filter((diagram) => !corrections[keyOf(diagram)]?.leftOut);

export const doubtfulDiagrams = ({ diagrams, corrections }: EditedBook): Diagram[] =>
  diagrams.filter((diagram) => needsCheck(diagram, corrections[keyOf(diagram)]));

export const assumedDiagrams = (book: EditedBook): Diagram[] =>
  keptDiagrams(book).filter((diagram) => doubtsOf(diagram, book.corrections[keyOf(diagram)]).turn);

export const isUnfinished = (book: EditedBook): boolean => !isRead(book) || doubtfulDiagrams(book).length > 0;
