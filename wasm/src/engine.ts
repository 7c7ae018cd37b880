// Starts each reader's engine when it is first needed. One that fails to start is tried again by the next call.
import createCore, { type BoardNetworks, type MainModule as Core, type RecorderNetworks } from '../module/core.js';
import type { AssetName, Assets } from './assets.js';
import { type BoardEngine, boardEngine } from './board/engine.js';
import { networkLender } from './board/networks.js';
import { type OccupancyEngine, occupancyEngine } from './board/occupancy.js';
import { type CameraEngine, cameraEngine } from './camera/engine.js';
import { ChesslensError, messageOf } from './errors.js';
import { type RecorderEngine, recorderEngine } from './recorder/engine.js';
import { networkOpener } from './runtime/networks.js';
import type { Network } from './runtime/pausing.js';
import { type SheetEngine, sheetEngine } from './sheet/engine.js';

export interface Engines {
  core(): Promise<Core>;
  board(): Promise<BoardEngine>;
  /** With those that the board's engine would open only when a picture needs them. */
  boardModels(): Promise<BoardNetworks>;
  scoresheet(): Promise<SheetEngine>;
  occupancy(): Promise<OccupancyEngine>;
  camera(): Promise<CameraEngine>;
  /** Opens and corrects recordings. Their frames need `recorder` too. */
  recordings(): Promise<RecorderEngine>;
  recorder(): Promise<RecorderNetworks>;
}

/** One download. It tells of each file as that arrives. */
export type Load = (names: AssetName[], onLoaded: (name: AssetName, bytes: Uint8Array) => void) => Promise<unknown>;

/** Lets the benchmark time each network. */
export type WrapNetwork = (name: string, network: Network) => Network;

type ModelIn<Name> = Name extends `${infer Model}.onnx` ? Model : never;

function notStarted(error: unknown): never {
  const advice = "Allow 'wasm-unsafe-eval' in the Content-Security-Policy, or update the browser.";
  throw new ChesslensError('asset-load', `WebAssembly did not start. ${advice} ${messageOf(error)}`);
}

function untilItSucceeds<Value>(start: () => Promise<Value>): () => Promise<Value> {
  let started: Promise<Value> | undefined;
  return () => {
    started ??= start().catch((error) => {
      started = undefined;
      throw error;
    });
    return started;
  };
}

export function lazyEngines(load: Load, wrap: WrapNetwork = (_, network) => network): Engines {
  const files = new Map<AssetName, Promise<Uint8Array>>();
  const openNetwork = networkOpener();
  const opened = new Set<AssetName>();
  const sessions = new Map<string, () => Promise<Network>>();

  /** Each file is fetched once, and whoever needs only one of a download does not wait for the rest. */
  async function filesNamed(names: AssetName[]): Promise<Assets> {
    const missing = names.filter((name) => !files.has(name));
    const arrive = new Map<AssetName, (bytes: Uint8Array) => void>();
    const arrivals = missing.map((name) => new Promise<Uint8Array>((resolve) => arrive.set(name, resolve)));
    const download = missing.length > 0 && load(missing, (name, bytes) => arrive.get(name)?.(bytes));
    for (const [index, name] of missing.entries()) {
      const file = Promise.race([arrivals[index], download]) as Promise<Uint8Array>;
      file.catch(() => files.delete(name));
      files.set(name, file);
    }
    return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await files.get(name)])));
  }

  const core = untilItSucceeds(async () => {
    const { 'core.wasm': wasmBinary } = await filesNamed(['core.wasm']);
    return createCore({ wasmBinary, locateFile: (name: string) => name }).catch(notStarted);
  });

  /** Engines share a model's session, after which its file is no longer kept. */
  function networkNamed(name: string): Promise<Network> {
    const file = `${name}.onnx` as AssetName;
    const session =
      sessions.get(name) ??
      untilItSucceeds(async () => {
        const assets = await filesNamed(['runtime.wasm', file]);
        const network = wrap(name, await openNetwork(assets['runtime.wasm'], assets[file]));
        opened.add(file);
        files.delete(file);
        return network;
      });
    sessions.set(name, session);
    return session();
  }

  function lazy<Engine, Model extends ModelIn<AssetName> = never>(
    { models = [], data = [] }: { models?: Model[]; data?: AssetName[] },
    make: (core: Core, networks: Record<Model, Network>, assets: Assets) => Engine,
  ): () => Promise<Engine> {
    const modelFiles = models.map((name) => `${name}.onnx` as AssetName);
    const runtime: AssetName[] = models.length > 0 ? ['runtime.wasm'] : [];
    return untilItSucceeds(async () => {
      const wanted = modelFiles.filter((file) => !opened.has(file));
      const assets = await filesNamed(['core.wasm', ...runtime, ...wanted, ...data]);
      const started = await core();
      const networks = {} as Record<Model, Network>;
      for (const name of models) networks[name] = await networkNamed(name);
      return make(started, networks, assets);
    });
  }

  const onDemand = {
    diagram: () => networkNamed('diagram'),
    coordinates: () => networkNamed('coordinates'),
    caption: () => networkNamed('caption'),
  };
  return {
    core,
    boardModels: lazy(
      { models: ['locator', 'squares', 'diagram', 'coordinates', 'caption'] },
      (_, networks) => networks,
    ),
    board: lazy({ models: ['locator', 'squares'] }, (core, networks) =>
      boardEngine(core, networkLender(networks, onDemand)),
    ),
    scoresheet: lazy({ models: ['finder', 'recogniser'], data: ['moves.bin'] }, (core, networks, assets) =>
      sheetEngine(core, networks, assets['moves.bin']),
    ),
    occupancy: lazy({}, occupancyEngine),
    camera: lazy({}, cameraEngine),
    recordings: lazy({ data: ['moves.bin'] }, (core, _, assets) => recorderEngine(core, assets['moves.bin'])),
    recorder: lazy({ models: ['locator', 'squares', 'coordinates'], data: ['moves.bin'] }, (_, networks) => networks),
  };
}
