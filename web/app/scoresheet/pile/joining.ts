// What becomes of the player's work when items are joined into one game, and when they are parted again.
import type { SettledPly } from 'chesslens';
import { type Copies, correctionsOf, pagesOf, type ScoresheetState } from '../../../elements/scoresheet/state.js';
import { type Game, type Place, type SheetItem, toRead, type Work } from '../game.js';

const byPly = (a: SettledPly, b: SettledPly): number => a.ply - b.ply;
const isEnd = ({ san }: SettledPly): boolean => san === null;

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
    corrections: [...correctionsOf(head), ...correctionsFromCopy(items, copies)].sort(byPly),
    pageCount: pages.length,
  };
  return [
    { ...head, places: placesOf(head), joined: work },
    ...parts.map((part) => ({ ...part, places: placesOf(part), partOf: head.id })),
  ];
}

/** What the player does to a joined game also becomes its first item's own work. What the other items lent does not. */
export function withOwnEdit(head: SheetItem, before: ScoresheetState, after: ScoresheetState): SheetItem {
  const typed = Object.entries(after.tags).filter(([name, text]) => text !== (before.tags[name] ?? ''));
  const named = { ...head, tags: { ...head.tags, ...Object.fromEntries(typed) } };

  const [was, is] = [correctionsOf(before), correctionsOf(after)];
  const sanAt = (corrections: SettledPly[], at: number) => corrections.find(({ ply }) => ply === at)?.san;
  const hasChanged = ({ ply }: SettledPly) => sanAt(was, ply) !== sanAt(is, ply);
  if (![...was, ...is].some(hasChanged) && before.language === after.language) return named;
  const corrections = [...correctionsOf(head).filter((one) => !hasChanged(one)), ...is.filter(hasChanged)];
  return { ...named, ...toRead(named), corrections: corrections.sort(byPly), language: after.language };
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
  return [alone(game.items[0]), ...game.items.slice(1).map(alone)];
}
