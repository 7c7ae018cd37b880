// A store hands back copies, so equal parts of a state need not be the same object.
import type { BoardState, Photo } from './position.js';

/** A replacer for `JSON.stringify`. */
export const withSortedKeys = (_: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** For plain data. */
export const isEqual = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one, withSortedKeys) === JSON.stringify(other, withSortedKeys);

export const isSamePhoto = (one?: Photo | null, other?: Photo | null): boolean =>
  one?.blob.size === other?.blob.size && one?.width === other?.width && one?.height === other?.height;

const viewSizes = (state?: BoardState) => state?.otherViews?.map(({ size }) => size) ?? [];

export const isSameState = (one: BoardState | undefined, other: BoardState | undefined): boolean =>
  isSamePhoto(one?.photo, other?.photo) &&
  isEqual(viewSizes(one), viewSizes(other)) &&
  isEqual(one?.position, other?.position);
