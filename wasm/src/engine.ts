// Joins the core to ONNX Runtime, and starts each reader's engine when it is first needed.
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import createCore, { type Core, type CoreBoardNetworks, type CoreNetwork, type CoreTensor } from '../module/core.js';
import type { AssetName, Assets } from './assets.js';
import { type BoardEngine, boardEngine, type OccupancyEngine, occupancyEngine } from './board-engine.js';
import { type CameraEngine, cameraEngine } from './camera/engine.js';
import { type RecorderEngine, recorderEngine } from './camera/recorder-engine.js';
import { ChesslensError, fromOutcome, messageOf } from './errors.js';
import { type SheetEngine, sheetEngine } from './sheet/engine.js';
import type { PositionCheck } from './types.js';
import { widened } from './widen.js';

export interface Engines {
  board(): Promise<BoardEngine>;
  scoresheet(): Promise<SheetEngine>;
  occupancy(): Promise<OccupancyEngine>;
  camera(): Promise<CameraEngine>;
  recorder(): Promise<RecorderEngine>;
  rules(): Promise<(fen: string) => PositionCheck>;
}

/** Lets the benchmark time each network. */
export type WrapNetwork = (name: string, network: CoreNetwork) => CoreNetwork;

function notStarted(error: unknown): never {
  const advice = "Allow 'wasm-unsafe-eval' in the Content-Security-Policy, or update the browser.";
  throw new ChesslensError('asset-load', `WebAssembly did not start. ${advice} ${messageOf(error)}`);
}

async function openNetwork(runtime: Uint8Array, model: Uint8Array): Promise<CoreNetwork> {
  // More threads need cross-origin isolation, and hang on some iPhones.
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = runtime;
  const session = await InferenceSession.create(widened(model));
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

export function lazyEngines(
  load: (names: AssetName[]) => Promise<Assets>,
  wrap: WrapNetwork = (_, network) => network,
): Engines {
  let core: Core | undefined;
  // What several engines use. They start in turn, so that it is loaded once.
  const shared: Partial<Assets> = {};
  let lastStart: Promise<unknown> = Promise.resolve();

  function lazy<Engine>(needs: AssetName[], make: (core: Core, assets: Assets) => Engine | Promise<Engine>) {
    let starting: Promise<Engine> | undefined;
    const start = async () => {
      const missing = (core ? needs : ['core.wasm' as const, ...needs]).filter((name) => !shared[name]);
      const assets = { ...shared, ...(missing.length > 0 && (await load(missing))) } as Assets;
      shared['runtime.wasm'] = assets['runtime.wasm'];
      shared['moves.bin'] = assets['moves.bin'];
      core ??= await createCore({ wasmBinary: assets['core.wasm'], locateFile: (name) => name }).catch(notStarted);
      return make(core, assets);
    };
    return (): Promise<Engine> => {
      if (starting) return starting;
      starting = lastStart.then(start);
      lastStart = starting.catch(() => {
        starting = undefined;
      });
      return starting;
    };
  }

  const open = async (assets: Assets, name: keyof CoreBoardNetworks | 'finder' | 'recogniser') =>
    wrap(name, await openNetwork(assets['runtime.wasm'], assets[`${name}.onnx`]));
  return {
    board: lazy(
      ['runtime.wasm', 'locator.onnx', 'squares.onnx', 'diagram.onnx', 'coordinates.onnx'],
      async (core, assets) =>
        boardEngine(core, {
          locator: await open(assets, 'locator'),
          squares: await open(assets, 'squares'),
          diagram: await open(assets, 'diagram'),
          coordinates: await open(assets, 'coordinates'),
        }),
    ),
    scoresheet: lazy(['runtime.wasm', 'finder.onnx', 'recogniser.onnx', 'moves.bin'], async (core, assets) =>
      sheetEngine(
        core,
        { finder: await open(assets, 'finder'), recogniser: await open(assets, 'recogniser') },
        assets['moves.bin'],
      ),
    ),
    occupancy: lazy([], occupancyEngine),
    camera: lazy([], cameraEngine),
    rules: lazy([], (core) => (fen: string) => fromOutcome(core.checkPosition(fen))),
    recorder: lazy(['moves.bin'], (core, assets) => recorderEngine(core, assets['moves.bin'])),
  };
}
