// What each of the public methods sends to the worker. The compiler holds these tables to the public types, and the
// worker's handlers to these tables.
import {
  checkedBoardOptions,
  checkedCorners,
  checkedCorrection,
  checkedCorrections,
  checkedFen,
  checkedLabel,
  checkedPage,
  checkedPages,
  checkedPile,
  checkedSamples,
  checkedText,
  checkedViews,
  mostSetPictures,
  stateOf,
} from './arguments.js';
import { parseProfile } from './camera/formats.js';
import { invalid, ofView, withContext } from './errors.js';
import { checkedGame, checkedOperations, checkedPosition } from './notation/arguments.js';
import { atOnce, inTurn, type Order, urgently } from './order.js';
import type { ReaderOf, RecorderOf } from './types.js';

type Methods = Record<string, (...args: never[]) => unknown>;
type OrdersFor<Public extends Methods> = {
  [Name in keyof Public]: (...args: Parameters<Public[Name]>) => Order<unknown>;
};

/** Those that are one call each. The others make several. */
export type ReaderMethods = Omit<
  ReaderOf<unknown>,
  'readBook' | 'startViewfinder' | 'calibrateCamera' | 'recordGame' | 'dispose'
>;
export type RecorderMethods = Omit<RecorderOf<unknown>, 'dispose'>;

const preloadable = ['board', 'photo', 'scoresheet', 'occupancy', 'recorder'];

export const readerOrders = {
  readBoard: (picture, options) =>
    inTurn(options, async (send) => {
      const [checked, views] = [checkedBoardOptions(options ?? {}), checkedViews(picture)];
      const sent = views.map((view, index) => ofView(index, views, () => send(view)));
      return { ...checked, views: await Promise.all(sent) };
    }),
  readBoards: (picture, options) =>
    inTurn(options, async (send) => ({
      ...checkedBoardOptions({ ...options, corners: undefined }),
      picture: await send(picture),
    })),
  learnSet: (samples, previous, options) =>
    inTurn(options, async (send) => {
      const checked = checkedSamples(samples, mostSetPictures, 'One or two').map((sample, index) =>
        withContext(`samples[${index}]`, async () => ({
          ...checkedLabel(sample),
          picture: await send(sample.picture),
        })),
      );
      return { samples: await Promise.all(checked), previous };
    }),
  readScoresheet: (pages, options) =>
    inTurn(options, async (send) => {
      const { language, fen, handwriting, otherCopy, corrections } = options ?? {};
      const checked = {
        language: checkedText('language', language),
        fen: checkedFen(fen),
        handwriting,
        corrections: checkedCorrections(corrections),
      };
      const copies = [checkedPages(pages), checkedPages(otherCopy ?? [])];
      if (copies[0]?.length === 0) invalid('Give at least one page.');
      return { ...checked, copies: await Promise.all(copies.map((copy) => Promise.all(copy.map(send)))) };
    }),
  correctScoresheet: (sheet, correction) =>
    urgently(correction, () => ({ state: stateOf(sheet), correction: checkedCorrection(correction) })),
  groupScoresheets: (sheets, options) => inTurn(options, () => checkedPile(sheets)),
  learnHandwriting: (sheets, previous, options) =>
    inTurn(options, () => ({ states: [sheets].flat().map(stateOf), previous })),
  readOccupancy: (picture, options) =>
    inTurn(options, async (send) => ({
      corners: checkedCorners(options?.corners),
      picture: await send(picture),
      logo: options?.logo == null ? undefined : await withContext('The logo', () => send(options.logo)),
    })),
  readSquares: (frame, profile, options) =>
    inTurn(options, async (send) => ({ profile: parseProfile(profile), frame: await send(frame) })),
  decodePictures: (file, options) =>
    inTurn(options, async (send) => ({
      page: checkedPage(options?.page),
      keepLong: Boolean(options?.keepLong),
      file: await send(file),
    })),
  countPages: (file, options) => inTurn(options, async (send) => ({ file: await send(file) })),
  checkPosition: (position, options) => atOnce(options, () => checkedPosition(position)),
  describePosition: (position, options) => atOnce(options, () => checkedPosition(position)),
  writeEpd: (position, options) =>
    atOnce(options, () => ({
      position: checkedPosition(position),
      operations: checkedOperations(options?.operations),
    })),
  describeGame: (game, options) => atOnce(options, () => checkedGame(typeof game === 'string' ? { pgn: game } : game)),
  writePgn: (game, options) => atOnce(options, () => checkedGame(game)),
  preload: (what = 'board', options = {}) =>
    atOnce(options, () =>
      preloadable.includes(what) ? what : invalid("Preload 'board', 'photo', 'scoresheet', 'occupancy' or 'recorder'."),
    ),
} satisfies OrdersFor<ReaderMethods>;

function checkedTime(timeMs: number | undefined): number | undefined {
  if (timeMs == null) return undefined;
  return Number.isFinite(timeMs) ? timeMs : invalid('`timeMs` must be a finite number of milliseconds.');
}

function checkedPart(part: number | undefined): number {
  if (part == null) return 0;
  return part === (part | 0) && part >= 0 ? part : invalid('`part` must be a whole number, counted from 0.');
}

export const recorderOrders = {
  push: (frame, options) =>
    urgently(options, async (send) => ({ timeMs: checkedTime(options?.timeMs), frame: await send(frame) })),
  correct: (correction) =>
    urgently(correction, () => ({ ...checkedCorrection(correction), part: checkedPart(correction.part) })),
  accept: () => urgently(undefined, () => undefined),
  current: () => urgently(undefined, () => undefined),
  snapshot: () => urgently(undefined, () => undefined),
} satisfies OrdersFor<RecorderMethods>;

/** The public methods of a table, each of which hands its order to `place`. */
export function methodsOf<Public extends Methods>(
  orders: OrdersFor<Public>,
  place: (name: keyof Public, order: Order<never>) => Promise<unknown>,
): Public {
  const methods = Object.entries(orders).map(([name, order]) => [
    name,
    async (...args: never[]) => place(name, order(...args)),
  ]);
  return Object.fromEntries(methods);
}
