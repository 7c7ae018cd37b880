// What becomes of the player's work when items are joined into one game, and when they are parted again.
import type { SettledPly } from 'chesslens';
import { type Copies, correctionsOf, pagesOf } from '../../../elements/scoresheet/state.js';
import { type Game, type Place, type SheetItem, toRead, type Work } from '../game.js';

const isEnd = ({ san }: SettledPly): boolean => san === null;
const isAmong = (corrections: SettledPly[], { ply, san }: SettledPly): boolean =>
  corrections.some((other) => other.ply === ply && other.san === san);

/** Those of a later page do not count, since that was read as if it began a game. */
function correctionsFromCopy([head, ...parts]: Game['items'], { other }: Copies): SettledPly[] {
  const copy = parts.find(({ own }) => own[0] === other[0]);
  const own = correctionsOf(head);
  const contradicts = (theirs: SettledPly) => (mine: SettledPly) =>
    mine.ply === theirs.ply || (isEnd(theirs) && (isEnd(mine) || mine.ply > theirs.ply));
  return copy ? correctionsOf(copy).filter((theirs) => !own.some(contradicts(theirs))) : [];
}

/** Each tag is that of the first item that has it. */
function tagsAmong(items: SheetItem[], { own, other }: Copies): Work['tags'] {
  const holders = [...own, ...other].flatMap((page) => items.find((item) => pagesOf(item).includes(page)) ?? []);
  return Object.fromEntries(
    holders.toReversed().flatMap(({ tags }) => Object.entries(tags).filter(([, text]) => text)),
  );
}

/** The items as one game with these pages. The first one's work counts, and the others' where it has none. */
export function joined(items: Game['items'], copies: Copies): Game['items'] {
  const [head, ...parts] = items;
  const pages = pagesOf(copies);
  const placesOf = (item: SheetItem): Place[] =>
    pagesOf(item).map((page) => ({ side: copies.own.includes(page) ? 'own' : 'other', order: pages.indexOf(page) }));
  const work = {
    ...toRead(head),
    tags: tagsAmong(items, copies),
    corrections: [...correctionsOf(head), ...correctionsFromCopy(items, copies)].sort((a, b) => a.ply - b.ply),
    pageCount: pages.length,
  };
  return [
    { ...head, places: placesOf(head), joined: work },
    ...parts.map((part) => ({ ...part, places: placesOf(part), partOf: head.id })),
  ];
}

/** The first item, with what the player has done to the joined game, and nothing that came from the other items. */
function headWithOwnWork(game: Game): SheetItem {
  const [head] = game.items;
  if (!head.joined) return head;
  const atFirst = tagsAmong(game.items, game);
  const typed = Object.keys({ ...atFirst, ...game.tags })
    .map((name) => [name, game.tags[name] ?? ''] as const)
    .filter(([name, text]) => text !== (atFirst[name] ?? ''));
  const named = { ...head, tags: { ...head.tags, ...Object.fromEntries(typed) } };

  const [before, lent] = [correctionsOf(head), correctionsFromCopy(game.items, game)];
  const corrections = correctionsOf(game).filter((correction) => !isAmong(lent, correction));
  const isAsBefore = corrections.length === before.length && corrections.every((one) => isAmong(before, one));
  if (isAsBefore && game.language === head.language) return named;
  return { ...named, ...toRead(named), corrections, language: game.language };
}

/** The game's items, each a game by itself. */
export function parted(game: Game): Game['items'] {
  const alone = (item: SheetItem): SheetItem => ({
    ...item,
    pile: game.pile === undefined ? undefined : (item.pile ?? game.pile),
    partOf: undefined,
    places: undefined,
    joined: undefined,
  });
  return [alone(headWithOwnWork(game)), ...game.items.slice(1).map(alone)];
}
