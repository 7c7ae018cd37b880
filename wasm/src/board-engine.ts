// Reads a board in a scaled-down picture, and answers in the full-size one.
import type { Core, CoreBoardOptions } from '../module/core.js';
import { mapCorners } from './arguments.js';
import { fromOutcome } from './errors.js';
import { type Decoded, enlarged } from './pictures.js';
import type { BoardReading, Point } from './types.js';

export interface BoardEngine {
  read(picture: Decoded, options: CoreBoardOptions): Promise<BoardReading>;
}

export function boardEngine(core: Core, networks: Parameters<Core['readBoard']>[1]): BoardEngine {
  return {
    async read(picture, options) {
      const { pixels, fullSize } = picture;
      const [across, down] = [fullSize.width / pixels.width, fullSize.height / pixels.height];
      const corners = options.corners && mapCorners(options.corners, ([x, y]): Point => [x / across, y / down]);
      const reading = fromOutcome(await core.readBoard(pixels, networks, { ...options, corners }));
      return {
        ...reading,
        corners: mapCorners(reading.corners, (point) => enlarged(picture, point)),
        pieces: reading.pieces.map((piece) => ({ ...piece, box: enlarged(picture, piece.box) })),
      };
    },
  };
}
