// Reads the boards in pictures or in a viewfinder's frames, and learns a user's own set.
import type { BoardOptions, MainModule as Core } from '../../module/core.js';
import { mapCorners } from '../arguments.js';
import { fromOutcome } from '../errors.js';
import { type Decoded, enlarged } from '../pictures.js';
import type { BoardReading, ViewfinderState } from '../types.js';
import { atFullSize, scaledDown, wordsIn } from './full-size.js';
import type { Waits, WithNetworks } from './networks.js';
import { type OwnSets, ownSets } from './own-set.js';

type ReadSeveral = (picture: Decoded, options: BoardOptions, waits?: Waits) => Promise<BoardReading[]>;

export interface OpenViewfinder {
  push(frame: Decoded, timeMs: number | undefined, waits?: Waits): Promise<ViewfinderState>;
  close(): void;
}

export interface BoardEngine extends OwnSets {
  /** One view or more, of one position. */
  read(views: Decoded[], options: BoardOptions, waits?: Waits): Promise<BoardReading>;
  readAll: ReadSeveral;
  readBookPage: ReadSeveral;
  startViewfinder(options: BoardOptions): OpenViewfinder;
}

export function boardEngine(core: Core, withNetworks: WithNetworks): BoardEngine {
  const several =
    (name: 'readBoards' | 'readBookPage'): ReadSeveral =>
    async (picture, options, waits) => {
      const scaled = { ...options, text: wordsIn(picture, options.text) };
      const readings = await withNetworks(waits, (networks) => core[name](picture.pixels, networks, scaled));
      return readings.map((reading) => atFullSize(picture, reading));
    };
  return {
    ...ownSets(core, withNetworks),
    async read(views, options, waits) {
      const [first, pixels] = [views[0] as Decoded, views.map((view) => view.pixels)];
      const scaled = { ...options, corners: scaledDown(first, options.corners), text: wordsIn(first, options.text) };
      return atFullSize(first, await withNetworks(waits, (networks) => core.readBoard(pixels, networks, scaled)));
    },
    readAll: several('readBoards'),
    readBookPage: several('readBookPage'),
    startViewfinder(options) {
      const viewfinder = fromOutcome(core.startViewfinder(options));
      let latest: BoardReading | null = null;
      return {
        async push(frame, timeMs, waits) {
          const { corners, board, isBoardInFrame, ...state } = await withNetworks(waits, (networks) =>
            viewfinder.push(frame.pixels, timeMs, networks),
          );
          // A board that is out of sight keeps the places that it had in its last frame.
          if (!board || isBoardInFrame) latest = board && atFullSize(frame, board);
          return {
            ...state,
            corners: corners && mapCorners(corners, (point) => enlarged(frame, point)),
            board: latest,
          };
        },
        close: () => viewfinder.delete(),
      };
    },
  };
}
