// What the user can do to the pile. Each is one step, which says what it did and can be undone.
import { count } from '../../../elements/parts/wording.js';
import { type Page, pagesOf, type Side } from '../../../elements/scoresheet/state.js';
import { tell } from '../../shell/toast.js';
import { change, load } from '../../store/store.js';
import { type Changes, type Game, nameOf, toRead, withWork } from '../game.js';
import type { Games } from '../games.js';
import { emptyRound } from '../round/settings.js';
import { firstPageTopic, type Services } from '../services.js';
import {
  type Destination,
  dealPages,
  joinGames,
  joinProposed,
  movePage,
  putAway,
  separate,
  separateCopy,
} from './grouping.js';
import type { Proposal } from './proposals.js';

const roles: Record<Side, string> = { own: 'the next page', other: 'the other copy' };

const take = (games: Games, label: string, changes: Changes): boolean =>
  games.change({ label, topic: firstPageTopic, drops: true }, changes);

const numberOf = ({ pile }: Games, id: string): number => pile.findIndex((game) => game.id === id) + 1;

export function join(games: Games, game: Game, into: Game, side: Side): void {
  if (games.isOutdated(game) || games.isOutdated(into)) return;
  const label = `Joined ${nameOf(game)} to game ${numberOf(games, into.id)} as ${roles[side]}`;
  take(games, label, joinGames(games.pile, game, into, side));
}

export function acceptProposals(games: Games, proposals: Proposal[]): void {
  const pages = proposals.flatMap(({ own, other }) => [...own, ...other]);
  if (pages.some((game) => games.isOutdated(game))) return;
  take(
    games,
    `Joined ${pages.length} pages into ${count(proposals.length, 'game')}`,
    joinProposed(games.pile, proposals),
  );
}

export async function keepApart({ round }: Services, { own, other }: Proposal): Promise<void> {
  await round.ready;
  const [before, ids] = [round.value ?? emptyRound, [...own, ...other].map(({ id }) => id)];
  const apart = [...(before.apart ?? []), ids];
  change({ label: `Kept ${ids.length} pages apart`, topic: firstPageTopic, ...round.set({ ...before, apart }) });
}

export function move(games: Games, page: Page, to: Destination): void {
  const changes = movePage(games.pile, page, to);
  const isKept = changes.put.some((item) => pagesOf(item).includes(page));
  if (to === 'away')
    take(games, `Removed ${page.name}${isKept ? ' from the pile. It stays in the library' : ''}`, changes);
  else if (to === 'alone') take(games, `Made ${page.name} a game of its own`, changes);
  else take(games, `Moved ${page.name} to game ${numberOf(games, to.id)} as ${roles[to.side]}`, changes);
}

export async function separateGame(games: Games, game: Game): Promise<void> {
  await games.ready;
  if (games.isOutdated(game)) return;
  const changes = separate(games.pile, game);
  take(games, `Separated ${nameOf(game)} into ${count(changes.put.length, 'game')}`, changes);
}

export async function setCopyApart(games: Games, game: Game): Promise<void> {
  await games.ready;
  if (games.isOutdated(game)) return;
  take(games, `Made the copy of ${nameOf(game)} a game of its own`, separateCopy(games.pile, game));
}

export async function group(games: Games, ownPages: number, otherPages: number): Promise<void> {
  await games.ready;
  if (!take(games, 'Grouped the pages', dealPages(games.pile, ownPages, otherPages)))
    tell('Nothing was left to group. Games that you have corrected or named stay as they are.');
}

/** The round goes with it, so that the next pile does not get its tags. */
export async function putPileAway({ games, round }: Services): Promise<void> {
  await games.ready;
  const label = `Put ${count(games.pile.length, 'game')} away in the library`;
  games.change({ label, topic: firstPageTopic, drops: true }, putAway(games.pile), round.set(undefined));
}

export function removeGame(games: Games, game: Game, topic: string): void {
  const remove = game.items.map(({ id }) => id);
  games.change({ label: `Removed ${nameOf(game)}`, topic, drops: true }, { put: [], remove });
}

export async function retry(games: Games, game: Game): Promise<void> {
  const stored = await load(game.id);
  if (!games.isOutdated(game)) games.amend(withWork(game, toRead(game)), stored?.savedAt);
}
