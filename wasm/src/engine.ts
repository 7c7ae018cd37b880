// Joins the core to ONNX Runtime.
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import createCore, { type CoreBoardOptions, type CoreNetwork, type CoreTensor } from '../module/core.js';
import { mapCorners } from './arguments.js';
import type { AssetName } from './assets.js';
import { fromOutcome, messageOf } from './errors.js';
import type { Decoded } from './pictures.js';
import type { BoardReading, Box, Point } from './types.js';

export interface Engine {
  readBoard(picture: Decoded, options: CoreBoardOptions): Promise<BoardReading>;
}

/** Lets the benchmark time each network. */
export type WrapNetwork = (name: string, network: CoreNetwork) => CoreNetwork;

async function openNetwork(model: Uint8Array): Promise<CoreNetwork> {
  const session = await InferenceSession.create(model);
  return async (inputs) => {
    try {
      const feeds = inputs.map(({ data, dims }, index) => [session.inputNames[index], new Tensor(data, dims)]);
      const outputs = await session.run(Object.fromEntries(feeds));
      return session.outputNames.map((name) => outputs[name] as CoreTensor);
    } catch (error) {
      return messageOf(error);
    }
  };
}

export async function startEngine(
  assets: Record<AssetName, Uint8Array>,
  wrap: WrapNetwork = (_, network) => network,
): Promise<Engine> {
  // More threads need cross-origin isolation, and hang on some iPhones.
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = assets['runtime.wasm'];
  const core = await createCore({ wasmBinary: assets['core.wasm'], locateFile: (name) => name });
  const networks = {
    locator: wrap('locator', await openNetwork(assets['locator.onnx'])),
    squares: wrap('squares', await openNetwork(assets['squares.onnx'])),
  };
  return {
    async readBoard({ pixels, fullSize }, options) {
      const [across, down] = [fullSize.width / pixels.width, fullSize.height / pixels.height];
      const corners = options.corners && mapCorners(options.corners, ([x, y]): Point => [x / across, y / down]);
      const reading = fromOutcome(await core.readBoard(pixels, networks, { ...options, corners }));
      const enlarge = <Values extends Point | Box>(values: Values) =>
        values.map((value, index) => Math.round(value * (index % 2 ? down : across) * 10) / 10) as Values;
      return {
        ...reading,
        corners: mapCorners(reading.corners, enlarge),
        pieces: reading.pieces.map((piece) => ({ ...piece, box: enlarge(piece.box) })),
      };
    },
  };
}
