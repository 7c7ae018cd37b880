// Reads the boards in a picture, and learns a user's own set.
import type { BoardNetworks, BoardOptions, MainModule as Core } from '../../module/core.js';
import { fromOutcome } from '../errors.js';
import type { Decoded } from '../pictures.js';
import { type Pause, pausing } from '../runtime/pausing.js';
import type { BoardReading } from '../types.js';
import { atFullSize, scaledDown, wordsIn } from './full-size.js';
import { type OwnSets, ownSets } from './own-set.js';

export interface BoardEngine extends OwnSets {
  read(picture: Decoded, options: BoardOptions, pause?: Pause): Promise<BoardReading>;
  readAll(picture: Decoded, options: BoardOptions, pause?: Pause): Promise<BoardReading[]>;
}

export function boardEngine(core: Core, networks: BoardNetworks): BoardEngine {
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
    async readAll(picture, options, pause) {
      const scaled = { ...options, text: wordsIn(picture, options.text) };
      const readings = fromOutcome(await core.readBoards(picture.pixels, pausing(networks, pause), scaled));
      return readings.map((reading) => atFullSize(picture, reading));
    },
  };
}
