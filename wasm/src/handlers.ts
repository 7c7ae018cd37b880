// What the worker does for each call.
import { checkedPages } from './arguments.js';
import { besides, type Study, studyOf } from './board/book-study.js';
import type { OpenViewfinder } from './board/engine.js';
import type { Steps } from './board/own-set.js';
import type { Calibration } from './camera/engine.js';
import type { Engines } from './engine.js';
import { ChesslensError, fromOutcome, ofView, withContext } from './errors.js';
import { scaledDown } from './files/mosaic.js';
import { describeGame } from './notation/describe-game.js';
import type { SentPicture } from './order.js';
import { type Decoded, type Size, withinWorkingSide } from './pictures.js';
import type { Calls } from './protocol.js';
import type { OpenRecorder } from './recorder/engine.js';

type PageSource = () => Promise<Decoded>;

/** One call's use of the worker. Each step throws if the call has been cancelled. */
export interface Context extends Steps {
  lane: number | undefined;
  /** `page` counts from 1. Without it, there has to be only one. */
  decode(picture: SentPicture | Blob, page?: number): Promise<Decoded>;
  /** Each is decoded only when its turn comes. */
  pages(picture: SentPicture): Promise<PageSource[]>;
  /** The same object for as long as the file is kept open. */
  documentOf(picture: SentPicture): Promise<object>;
  engine<Name extends keyof Engines>(name: Name): Promise<Awaited<ReturnType<Engines[Name]>>>;
}

export type Handlers = {
  [Name in keyof Calls]: (request: Calls[Name]['request'], context: Context) => Promise<Calls[Name]['result']>;
};

// Above a large tournament's round, at a page for each player. A decoded page is some 0.5 MB.
const maxPagesAtOnce = 500;

const bareSize = ({ width, height }: Size): Size => ({ width, height });

async function pagesOfCopy(files: SentPicture[], context: Context): Promise<PageSource[]> {
  let pages: PageSource[] = [];
  for (const file of files) {
    // A file that does not open fails in its turn, so that the message has its page's number.
    const opened = await context.pages(file).catch((error) => [() => Promise.reject(error)]);
    pages = checkedPages([...pages, ...opened]);
  }
  return pages;
}

async function readyForBoards<Options extends { set?: unknown }>({ set, ...options }: Options, context: Context) {
  const engine = await context.engine('board');
  const weights = set == null ? undefined : await engine.weightsOf(set, context);
  await context.pause();
  return { engine, options: { ...options, set: weights } };
}

const studies = new WeakMap<object, Study>();

const readBookPage: Handlers['readBookPage'] = async ({ picture, page = 1, ...request }, context) => {
  const { engine, options } = await readyForBoards(request, context);
  const [pages, book] = [await context.pages(picture), await context.documentOf(picture)];
  if (pages.length > 1 && !studies.has(book))
    studies.set(book, await studyOf(pages, (other) => engine.studyBookPage(other, context)));
  const otherPages = besides(studies.get(book) ?? new Map(), page - 1);
  return engine.readBookPage(await context.decode(picture, page), options, otherPages, context);
};

async function describe(position: Calls['describePosition']['request'], { engine }: Context) {
  const core = await engine('core');
  return fromOutcome(typeof position === 'string' ? core.describeText(position) : core.describeSetup(position));
}

function found<Open>(open: Map<number | undefined, Open>, { lane }: Context): Open {
  const one = open.get(lane);
  if (!one) throw new Error('It has been closed.');
  return one;
}

export function handlers(): Handlers {
  const viewfinders = new Map<number | undefined, OpenViewfinder>();
  const calibrations = new Map<number | undefined, Calibration>();
  const recorders = new Map<number | undefined, OpenRecorder>();

  return {
    async readBoard({ views, page, ...request }, context) {
      const photos = [];
      for (const [index, view] of views.entries())
        photos.push(await ofView(index, views, () => context.decode(view, index === 0 ? page : undefined)));
      const { engine, options } = await readyForBoards(request, context);
      return engine.read(photos, options, context);
    },
    async readBoards({ picture, page, ...request }, context) {
      const photo = await context.decode(picture, page);
      const { engine, options } = await readyForBoards(request, context);
      return engine.readAll(photo, options, context);
    },
    readBookPage,
    async startViewfinder(request, context) {
      const { engine, options } = await readyForBoards(request, context);
      viewfinders.set(context.lane, engine.startViewfinder(options));
    },
    pushToViewfinder: async ({ frame, timeMs }, context) =>
      found(viewfinders, context).push(await context.decode(frame), timeMs, context),
    async learnSet({ samples, previous }, context) {
      const engine = await context.engine('board');
      const lessons = [];
      for (const [index, { picture, ...label }] of samples.entries()) {
        const prepare = async () => {
          const photo = await context.decode(picture);
          await context.pause();
          return engine.prepare(photo, label, context);
        };
        lessons.push(await withContext(`samples[${index}]`, prepare));
      }
      return engine.learn(lessons, previous, context);
    },
    async readOccupancy({ picture, logo, corners }, { decode, engine, pause }) {
      const photo = await decode(picture);
      const mark = logo && (await withContext('The logo', () => decode(logo)));
      const reader = await engine('occupancy');
      await pause();
      return reader.read(photo, mark, corners);
    },

    async readScoresheet({ copies, ...options }, context) {
      const engine = await context.engine('scoresheet');
      const sources = [];
      for (const files of copies) sources.push(await pagesOfCopy(files, context));
      return engine.read(sources, options, context.pause);
    },
    async correctScoresheet({ state, correction }, { engine, pause }) {
      const sheets = await engine('scoresheet');
      await pause();
      return sheets.correct(state, correction, { pause });
    },
    groupScoresheets: async (states, { engine, pause }) => (await engine('scoresheet')).group(states, pause),
    learnHandwriting: async ({ states, previous }, { engine, pause }) =>
      (await engine('scoresheet')).learn(states, previous, pause),

    async startCalibration(_, { engine, lane }) {
      calibrations.set(lane, (await engine('camera')).startCalibration());
    },
    async addSample({ picture, ...label }, context) {
      found(calibrations, context).add(await context.decode(picture), label);
    },
    finishCalibration: (method, context) => found(calibrations, context).finish(method, context.pause),
    readSquares: async ({ frame, profile }, { engine, decode }) =>
      (await engine('camera')).readSquares(await decode(frame), profile),

    async startRecorder(start, context) {
      if (!('resume' in start)) await context.engine('recorder');
      const engine = await context.engine('recordings');
      recorders.set(
        context.lane,
        await ('resume' in start ? engine.resume(start.resume) : engine.start(start.setup, start.fen)),
      );
    },
    push: async ({ frame, timeMs }, context) =>
      found(recorders, context).push(await context.decode(frame), await context.engine('recorder'), timeMs),
    async correct(correction, context) {
      await context.pause();
      return found(recorders, context).correct(correction);
    },
    accept: async (_, context) => found(recorders, context).accept(),
    current: async (_, context) => found(recorders, context).current(),
    snapshot: (_, context) => found(recorders, context).snapshot(),
    async close(_, { lane }) {
      for (const open of [viewfinders, calibrations, recorders]) {
        open.get(lane)?.close();
        open.delete(lane);
      }
    },

    async decodePictures({ file, page, keepLong }, { pages, decode, encode }) {
      const sources = page === undefined ? await pages(file) : [() => decode(file, page)];
      if (sources.length > maxPagesAtOnce)
        throw new ChesslensError(
          'too-large',
          `The file has over ${maxPagesAtOnce} pages. Decode one \`page\` at a time.`,
        );
      const pictures = [];
      for (const source of sources) {
        const { pixels, fullSize, text } = await source();
        const size = keepLong ? bareSize(pixels) : withinWorkingSide(pixels);
        const isWhole = size.width === pixels.width && size.height === pixels.height;
        const blob = await encode(isWhole ? pixels : scaledDown(pixels, size).pixels);
        pictures.push({ blob, ...size, fullSize: bareSize(fullSize), ...(text?.length ? { text } : {}) });
      }
      return pictures;
    },
    countPages: async ({ file }, { pages }) => (await pages(file)).length,

    describePosition: describe,
    async checkPosition(position, context) {
      const { fen, faults } = await describe(position, context);
      return { fen, faults };
    },
    async writeEpd({ position, operations }, context) {
      const { fen } = await describe(position, context);
      return fromOutcome((await context.engine('core')).writeEpd(fen, operations));
    },
    describeGame: async (game, { engine }) => describeGame(await engine('core'), game),
    async writePgn({ game, tags }, { engine }) {
      const core = await engine('core');
      return fromOutcome(typeof game === 'string' ? core.rewritePgn(game, tags) : core.writePgn(game, tags));
    },
    async preload(what, { engine }) {
      if (what === 'board') await engine('boardModels');
      await engine(what === 'photo' ? 'board' : what);
    },
  };
}
