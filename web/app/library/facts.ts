// What an entry says of its item. The reader wrote its notation, so that only has to be cut into words.
import { gamesIn } from '../send/sendable.js';
import { type Entry, kinds } from '../store/items.js';

const tagLine = /^\[(\w+) "(.*)"\]$/gm;
const unknown = /^[?.*]*$/;

export const nameOf = ({ name, title, kind }: Entry): string => name || title || kinds[kind].label;

export const isGame = ({ kind }: Entry): boolean => kinds[kind].group === 'games';

/** Those of a position or of a book. */
export const fensOf = (entry: Entry): string[] => (isGame(entry) ? [] : (entry.notation.match(/.+/g) ?? []));

function tagsIn(pgn = ''): Record<string, string> {
  const tags = [...pgn.matchAll(tagLine)].map(([, name, value = '']) => [name, value.replace(/\\(.)/g, '$1')]);
  return Object.fromEntries(tags.filter(([, value = '']) => !unknown.test(value)));
}

/** Without those that are unknown. A game of several parts starts as the first does, and has the last one's result. */
export function tagsOf({ notation }: Entry): Record<string, string> {
  const parts = gamesIn(notation);
  const { Result } = tagsIn(parts.at(-1));
  return { ...tagsIn(parts[0]), ...(Result && { Result }) };
}

/** For each part of a game, its moves and the ply of the first: 0 is White's first move. */
export function linesOf(entry: Entry): { moves: string[]; firstPly: number }[] {
  return gamesIn(isGame(entry) ? entry.notation : '').map((pgn) => {
    const text = pgn.replace(tagLine, '').replace(/\{[^{}]*\}/g, ' ');
    const [, number = '1', dots] = text.match(/^\s*(\d+)(\.+)/) ?? [];
    return { moves: text.match(/[A-Za-z]\S*/g) ?? [], firstPly: plyOf(number, dots) };
  });
}

export const plyOf = (moveNumber: string, dots = ''): number => 2 * Number(moveNumber) - (dots.length > 1 ? 1 : 2);
