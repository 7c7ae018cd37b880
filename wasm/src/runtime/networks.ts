// Runs the models in ONNX Runtime.
/// <reference path="./factory.d.ts" />
import createRuntime from 'onnxruntime-factory';
import { ChesslensError, messageOf } from '../errors.js';
import type { Network } from './pausing.js';
import { widened } from './widen.js';

export type OpenNetwork = (binary: Uint8Array, model: Uint8Array) => Promise<Network>;

export function networkOpener(): OpenNetwork {
  let current: ReturnType<typeof createRuntime> | undefined;
  let hasStarted = false;

  return async (binary, model) => {
    current ??= createRuntime();
    const { env, InferenceSession, Tensor } = current;
    // More threads need cross-origin isolation, and hang on some iPhones.
    Object.assign(env.wasm, { numThreads: 1, wasmBinary: binary });
    const session = await InferenceSession.create(widened(model)).catch((error) => {
      // A runtime that has failed to start never tries again.
      if (!hasStarted) current = undefined;
      const advice = 'The device may be short of memory: close other tabs or apps, and try again.';
      throw new ChesslensError('asset-load', `The models did not start. ${advice} ${messageOf(error)}`);
    });
    hasStarted = true;
    return async (inputs) => {
      try {
        const feeds = inputs.map(({ data, dims }, index) => [session.inputNames[index], new Tensor(data, dims)]);
        const outputs = await session.run(Object.fromEntries(feeds));
        return session.outputNames.map((name) => outputs[name] as (typeof inputs)[number]);
      } catch (error) {
        return messageOf(error);
      }
    };
  };
}
