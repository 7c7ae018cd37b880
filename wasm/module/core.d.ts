// What bindings.cpp exports.
import type { Outcome } from '../src/errors.js';
import type { BoardReading, Pixels, ReadBoardOptions } from '../src/types.js';

export interface CoreTensor {
  dims: readonly number[];
  data: Float32Array;
}

/**
 * The inputs are views of the module's memory. A rejection would leave the core waiting for ever, so a failure resolves
 * to its message.
 */
export type CoreNetwork = (inputs: CoreTensor[]) => Promise<CoreTensor[] | string>;

export interface CoreBoardOptions extends Omit<ReadBoardOptions, 'signal'> {
  stageEnded?: (stage: string) => void;
}

export interface Core {
  readBoard(
    picture: Pixels,
    networks: { locator: CoreNetwork; squares: CoreNetwork },
    options: CoreBoardOptions,
  ): Promise<Outcome<BoardReading>>;
}

export default function createCore(options: {
  wasmBinary: Uint8Array;
  locateFile: (name: string) => string;
}): Promise<Core>;
