// The worker's half of a reader.
import { type Endpoint, expose } from 'comlink';
import type { CoreBoardOptions } from '../module/core.js';
import { checkedPages } from './arguments.js';
import { type AssetName, type AssetUrls, loadAssets, type OpenAsset } from './assets.js';
import type { BoardEngine } from './board-engine.js';
import type { SampleLabel } from './camera/engine.js';
import { type CameraService, cameraService } from './camera/service.js';
import type { OccupancyReading } from './camera/types.js';
import { type Engines, lazyEngines } from './engine.js';
import { type Outcome, toOutcome, withContext } from './errors.js';
import { type Codecs, type PageSource, pictureOpener, type Sent } from './files/open.js';
import { checkPageCount } from './files/pdf.js';
import type { Decoded, Size } from './pictures.js';
import { callQueue, type Turn } from './queue.js';
import type { SheetEngine, SheetOptions } from './sheet/engine.js';
import type {
  BoardReading,
  Corners,
  Correction,
  DecodedPicture,
  Handwriting,
  Point,
  PositionCheck,
  ReadBoardOptions,
  ReadBoardsOptions,
  Scoresheet,
  SetProfile,
} from './types.js';

/** A number that no other call of the reader has. */
export type Call = number;

export interface Service<Prepared> extends CameraService<Prepared> {
  /** Comes before any call. */
  locate(assets: AssetUrls): void;
  preload(call: Call, what: keyof Engines): Promise<Outcome<void>>;
  readBoard(call: Call, picture: Sent<Prepared>, options: ReadBoardOptions): Promise<Outcome<BoardReading>>;
  readBoards(call: Call, picture: Sent<Prepared>, options: ReadBoardsOptions): Promise<Outcome<BoardReading[]>>;
  learnSet(
    call: Call,
    samples: (SampleLabel & { picture: Sent<Prepared> })[],
    previous: unknown,
  ): Promise<Outcome<SetProfile>>;
  readOccupancy(
    call: Call,
    picture: Sent<Prepared>,
    logo: Sent<Prepared> | undefined,
    corners: Corners | Point[] | undefined,
  ): Promise<Outcome<OccupancyReading>>;
  readScoresheet(call: Call, copies: Sent<Prepared>[][], options: SheetOptions): Promise<Outcome<Scoresheet>>;
  correctScoresheet(call: Call, state: unknown, correction: Correction): Promise<Outcome<Scoresheet>>;
  learnHandwriting(call: Call, states: unknown[], previous: unknown): Promise<Outcome<Handwriting>>;
  checkPosition(call: Call, fen: string): Promise<Outcome<PositionCheck>>;
  decodePictures(call: Call, file: Sent<Prepared>, page: number | undefined): Promise<Outcome<DecodedPicture[]>>;
  countPages(call: Call, file: Sent<Prepared>): Promise<Outcome<number>>;
  cancel(id: number): void;
}

// Above a large tournament's round, at a page for each player. A decoded page is some 0.5 MB.
const maxPagesAtOnce = 500;

const bareSize = ({ width, height }: Size): Size => ({ width, height });

async function pagesOfCopy<Prepared>(turn: Turn<Prepared>, files: Sent<Prepared>[]): Promise<PageSource[]> {
  let pages: PageSource[] = [];
  for (const file of files) {
    // A file that does not open fails in its turn, so that the message has its page's number.
    const opened = await turn.pages(file).catch((error) => [() => Promise.reject(error)]);
    pages = checkedPages([...pages, ...opened]);
  }
  return pages;
}

export function serve<Prepared>(endpoint: Endpoint, open: OpenAsset, codecs: Codecs<Prepared>): void {
  let urls: AssetUrls;
  const load = (names: AssetName[]) => loadAssets(names, urls, open, (progress) => endpoint.postMessage({ progress }));
  const engines = lazyEngines(load);
  const opener = pictureOpener(codecs, { urlOf: (name) => urls[name], load });
  const queue = callQueue(opener);
  const jpegs = { encode: codecs.encode, decode: opener.decode };

  async function decodeAfterPause(turn: Turn<Prepared>, picture: Sent<Prepared>, page?: number): Promise<Decoded> {
    await turn.pause();
    return turn.decode(picture, page);
  }

  const withBoardEngine = <Value>(
    call: Call,
    picture: Sent<Prepared>,
    { set, page, ...options }: ReadBoardOptions,
    work: (engine: BoardEngine, photo: Decoded, options: CoreBoardOptions, turn: Turn<Prepared>) => Promise<Value>,
  ) =>
    queue.add(call, [picture], async (turn) => {
      const photo = await decodeAfterPause(turn, picture, page);
      const engine = await engines.board();
      await turn.pause();
      return work(
        engine,
        photo,
        { ...options, set: set == null ? undefined : await engine.weightsOf(set, jpegs) },
        turn,
      );
    });

  const withSheetEngine = <Value>(
    call: Call,
    pages: unknown[],
    work: (engine: SheetEngine, turn: Turn<Prepared>) => Promise<Value>,
  ) =>
    queue.add(call, pages, async (turn) => {
      const engine = await engines.scoresheet();
      await turn.pause();
      return work(engine, turn);
    });

  const service: Service<Prepared> = {
    ...cameraService(queue, engines),
    locate(assets) {
      urls = assets;
    },
    preload: (_, what) => toOutcome(engines[what]().then(() => undefined)),
    readBoard: (...request) => withBoardEngine(...request, (engine, photo, options) => engine.read(photo, options)),
    readBoards: (...request) =>
      withBoardEngine(...request, (engine, photo, options, turn) => engine.readAll(photo, options, turn.pause)),
    learnSet: (call, samples, previous) =>
      queue.add(
        call,
        samples.map(({ picture }) => picture),
        async (turn) => {
          const engine = await engines.board();
          const lessons = [];
          for (const [index, { picture, ...label }] of samples.entries()) {
            const prepare = async () => engine.prepare(await decodeAfterPause(turn, picture), label, jpegs);
            lessons.push(await withContext(`samples[${index}]`, prepare));
          }
          await turn.pause();
          return engine.learn(lessons, previous, jpegs);
        },
      ),
    readOccupancy: (call, picture, logo, corners) =>
      queue.add(call, [picture, logo], async (turn) => {
        const photo = await decodeAfterPause(turn, picture);
        const mark = logo === undefined ? undefined : await withContext('The logo', () => turn.decode(logo));
        return (await engines.occupancy()).read(photo, mark, corners);
      }),
    readScoresheet: (call, copies, options) =>
      withSheetEngine(call, copies.flat(), async (engine, turn) => {
        const sources = [];
        for (const files of copies) sources.push(await pagesOfCopy(turn, files));
        return engine.read(sources, options);
      }),
    correctScoresheet: (call, state, correction) =>
      withSheetEngine(call, [], (engine) => engine.correct(state, correction)),
    learnHandwriting: (call, states, previous) => withSheetEngine(call, [], (engine) => engine.learn(states, previous)),
    // It takes no time, so it need not wait for the pictures in the queue.
    checkPosition: (_, fen) => toOutcome(engines.rules().then((check) => check(fen))),
    decodePictures: (call, file, page) =>
      queue.add(call, [file], async (turn) => {
        const sources = page === undefined ? await turn.pages(file) : [() => decodeAfterPause(turn, file, page)];
        checkPageCount(sources.length, maxPagesAtOnce);
        const pictures = [];
        for (const source of sources) {
          const { pixels, fullSize } = await source();
          const blob = await codecs.encode(pixels);
          pictures.push({ blob, ...bareSize(pixels), fullSize: bareSize(fullSize) });
        }
        return pictures;
      }),
    countPages: (call, file) => queue.add(call, [file], async (turn) => (await turn.pages(file)).length),
    cancel: queue.cancel,
  };
  expose(service, endpoint);
}
