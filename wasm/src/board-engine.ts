// Reads a board in a scaled-down picture, and answers in the full-size one.
import type { Core, CoreBoardNetworks, CoreBoardOptions, CoreNetwork } from '../module/core.js';
import { mapCorners } from './arguments.js';
import type { SampleLabel } from './camera/engine.js';
import type { OccupancyReading } from './camera/types.js';
import { fromOutcome, messageOf } from './errors.js';
import { type Jpegs, type Lesson, type OwnSets, ownSets } from './own-set.js';
import { type Decoded, enlarged } from './pictures.js';
import type { BoardReading, Corners, Point } from './types.js';

export interface BoardEngine extends Omit<OwnSets, 'prepare'> {
  prepare(picture: Decoded, label: SampleLabel, jpegs: Jpegs): Promise<Lesson>;
  read(picture: Decoded, options: CoreBoardOptions): Promise<BoardReading>;
  /** It awaits `pause` after each run of a network, and gives up if that rejects. */
  readAll(picture: Decoded, options: CoreBoardOptions, pause: () => Promise<void>): Promise<BoardReading[]>;
}

export interface OccupancyEngine {
  read(picture: Decoded, logo?: Decoded, corners?: Corners | Point[]): OccupancyReading;
}

function scaledDown({ pixels, fullSize }: Decoded, corners: Corners | Point[] | undefined) {
  const [across, down] = [fullSize.width / pixels.width, fullSize.height / pixels.height];
  return corners && mapCorners(corners, ([x, y]): Point => [x / across, y / down]);
}

function atFullSize<Reading extends BoardReading | OccupancyReading>(picture: Decoded, reading: Reading): Reading {
  return {
    ...reading,
    corners: mapCorners(reading.corners, (point) => enlarged(picture, point)),
    pieces: reading.pieces.map((piece) => ({ ...piece, box: enlarged(picture, piece.box) })),
  };
}

/** The pause comes after the run, since the inputs are views that another call to the core could detach. */
function pausing(networks: CoreBoardNetworks, pause: () => Promise<void>): CoreBoardNetworks {
  const paused =
    (network: CoreNetwork): CoreNetwork =>
    async (inputs) => {
      const outputs = await network(inputs);
      return pause().then(() => outputs, messageOf);
    };
  const entries = Object.entries(networks).map(([name, network]) => [name, paused(network)]);
  return Object.fromEntries(entries);
}

export function boardEngine(core: Core, networks: CoreBoardNetworks): BoardEngine {
  const sets = ownSets(core, networks);
  return {
    ...sets,
    prepare: (picture, { fen, corners }, jpegs) =>
      sets.prepare(picture.pixels, { fen, corners: scaledDown(picture, corners) }, jpegs),
    async read(picture, options) {
      const corners = scaledDown(picture, options.corners);
      return atFullSize(picture, fromOutcome(await core.readBoard(picture.pixels, networks, { ...options, corners })));
    },
    async readAll(picture, options, pause) {
      const readings = fromOutcome(await core.readBoards(picture.pixels, pausing(networks, pause), options));
      return readings.map((reading) => atFullSize(picture, reading));
    },
  };
}

export function occupancyEngine(core: Core): OccupancyEngine {
  return {
    read: (picture, logo, corners) =>
      atFullSize(picture, fromOutcome(core.readOccupancy(picture.pixels, logo?.pixels, scaledDown(picture, corners)))),
  };
}
