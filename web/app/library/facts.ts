// What an entry says of its item. The reader wrote its notation, so that only has to be cut into words.
import { type Entry, kinds } from '../store/items.js';

const tagLine = /^\[(\w+) "(.*)"\]$/gm;
const unknown = /^[?.*]*$/;

export const nameOf = ({ name, title, kind }: Entry): string => name || title || kinds[kind].label;

export const isGame = ({ kind }: Entry): boolean => kinds[kind].group === 'games';

/** Without those that are unknown. */
export function tagsOf({ notation }: Entry): Record<string, string> {
  const tags = [...notation.matchAll(tagLine)].map(([, name, value = '']) => [name, value.replace(/\\(.)/g, '$1')]);
  return Object.fromEntries(tags.filter(([, value = '']) => !unknown.test(value)));
}

/** A game's moves, and the ply of the first: 0 is White's first move. */
export function movesOf(entry: Entry): { moves: string[]; firstPly: number } {
  const text = isGame(entry) ? entry.notation.replace(tagLine, '').replace(/\{[^{}]*\}/g, ' ') : '';
  const [, number = '1', dots] = text.match(/^\s*(\d+)(\.+)/) ?? [];
  return { moves: text.match(/[A-Za-z]\S*/g) ?? [], firstPly: plyOf(number, dots) };
}

export const plyOf = (moveNumber: string, dots = ''): number => 2 * Number(moveNumber) - (dots.length > 1 ? 1 : 2);
