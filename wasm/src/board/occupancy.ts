// Reads which squares are taken, with no model.
import type { MainModule as Core } from '../../module/core.js';
import { fromOutcome } from '../errors.js';
import type { Decoded } from '../pictures.js';
import type { Corners, OccupancyReading, Point } from '../types.js';
import { atFullSize, scaledDown } from './full-size.js';

export interface OccupancyEngine {
  read(picture: Decoded, logo?: Decoded, corners?: Corners | Point[]): OccupancyReading;
}

export function occupancyEngine(core: Core): OccupancyEngine {
  return {
    read: (picture, logo, corners) =>
      atFullSize(picture, fromOutcome(core.readOccupancy(picture.pixels, logo?.pixels, scaledDown(picture, corners)))),
  };
}
