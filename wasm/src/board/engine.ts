// Reads the boards in a picture, and learns a user's own set.
import type { BoardNetworks, BoardOptions, MainModule as Core } from '../../module/core.js';
import { fromOutcome } from '../errors.js';
import type { Decoded } from '../pictures.js';
import { type Pause, pausing } from '../runtime/pausing.js';
import type { BoardReading } from '../types.js';
import { atFullSize, scaledDown, wordsIn } from './full-size.js';
import { type OwnSets, ownSets } from './own-set.js';

type ReadSeveral = (picture: Decoded, options: BoardOptions, pause?: Pause) => Promise<BoardReading[]>;

export interface BoardEngine extends OwnSets {
  read(picture: Decoded, options: BoardOptions, pause?: Pause): Promise<BoardReading>;
  readAll: ReadSeveral;
  readBookPage: ReadSeveral;
}

export function boardEngine(core: Core, networks: BoardNetworks): BoardEngine {
  const several =
    (name: 'readBoards' | 'readBookPage'): ReadSeveral =>
    async (picture, options, pause) => {
      const scaled = { ...options, text: wordsIn(picture, options.text) };
      const readings = fromOutcome(await core[name](picture.pixels, pausing(networks, pause), scaled));
      return readings.map((reading) => atFullSize(picture, reading));
    };
  return {
    ...ownSets(core, networks),
    async read(picture, options, pause) {
      const scaled = {
        ...options,
        corners: scaledDown(picture, options.corners),
        text: wordsIn(picture, options.text),
      };
      return atFullSize(picture, fromOutcome(await core.readBoard(picture.pixels, pausing(networks, pause), scaled)));
    },
    readAll: several('readBoards'),
    readBookPage: several('readBookPage'),
  };
}
