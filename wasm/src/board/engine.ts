// Reads the boards in pictures or in a viewfinder's frames, and learns a user's own set.
import type { BoardOptions, MainModule as Core, Specimen } from '../../module/core.js';
import { mapCorners } from '../arguments.js';
import { fromOutcome } from '../errors.js';
import { type Decoded, enlarged } from '../pictures.js';
import type { BoardReading, ViewfinderState } from '../types.js';
import { atFullSize, scaledDown, wordsIn } from './full-size.js';
import type { Waits, WithNetworks } from './networks.js';
import { type OwnSets, ownSets } from './own-set.js';

export interface OpenViewfinder {
  push(frame: Decoded, timeMs: number | undefined, waits?: Waits): Promise<ViewfinderState>;
  close(): void;
}

export interface BoardEngine extends OwnSets {
  /** One view or more, of one position. */
  read(views: Decoded[], options: BoardOptions, waits?: Waits): Promise<BoardReading>;
  readAll(picture: Decoded, options: BoardOptions, waits?: Waits): Promise<BoardReading[]>;
  readBookPage(page: Decoded, options: BoardOptions, otherPages: Specimen[][], waits?: Waits): Promise<BoardReading[]>;
  studyBookPage(page: Decoded, waits?: Waits): Promise<Specimen[][]>;
  startViewfinder(options: BoardOptions): OpenViewfinder;
}

export function boardEngine(core: Core, withNetworks: WithNetworks): BoardEngine {
  return {
    ...ownSets(core, withNetworks),
    async read(views, options, waits) {
      const [first, pixels] = [views[0] as Decoded, views.map((view) => view.pixels)];
      const scaled = { ...options, corners: scaledDown(first, options.corners), text: wordsIn(first, options.text) };
      return atFullSize(first, await withNetworks(waits, (networks) => core.readBoard(pixels, networks, scaled)));
    },
    async readAll(picture, options, waits) {
      const scaled = { ...options, text: wordsIn(picture, options.text) };
      const readings = await withNetworks(waits, (networks) => core.readBoards(picture.pixels, networks, scaled));
      return readings.map((reading) => atFullSize(picture, reading));
    },
    async readBookPage(page, options, otherPages, waits) {
      const readings = await withNetworks(waits, (networks) =>
        core.readBookPage(page.pixels, networks, { ...options, text: page.text }, otherPages),
      );
      return readings.map((reading) => atFullSize(page, reading));
    },
    studyBookPage: (page, waits) => withNetworks(waits, (networks) => core.studyBookPage(page.pixels, networks)),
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
