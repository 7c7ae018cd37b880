// The unit of time: one fp32 ResNet-18 pass at 224×224. Its weights are random, and it is written as ONNX on the spot.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import protobuf from 'protobufjs/minimal.js';
import { dist } from '../package.mjs';

/** Fields by their numbers in onnx.proto. @param {[number, number | string | Uint8Array][]} fields */
function message(...fields) {
  const writer = protobuf.Writer.create();
  for (const [field, value] of fields) {
    if (typeof value === 'number') writer.uint32(field << 3).int64(value);
    else writer.uint32((field << 3) | 2).bytes(typeof value === 'string' ? Buffer.from(value) : value);
  }
  return writer.finish();
}

/** @template Value @param {number} field @param {Value[]} values @returns {[number, Value][]} */
const repeated = (field, values) => values.map((value) => [field, value]);

/** @param {number[]} shape @param {number} spread */
function noise(shape, spread) {
  return Float32Array.from({ length: shape.reduce((a, b) => a * b) }, () => (Math.random() - 0.5) * spread);
}

function resnet18() {
  const [float, integers] = [1, 7];
  /** @type {[number, Uint8Array][]} */
  const graph = [];
  /** @param {number[]} shape @param {number} inputs */
  const weights = (shape, inputs) => {
    const name = `weights${graph.length}`;
    const bytes = new Uint8Array(noise(shape, 4 / Math.sqrt(inputs)).buffer);
    graph.push([5, message(...repeated(1, shape), [2, float], [8, name], [9, bytes])]);
    return name;
  };
  /** @param {string} kind @param {string[]} inputs @param {Record<string, number[]>} [attributes] */
  const node = (kind, inputs, attributes = {}) => {
    const name = `value${graph.length}`;
    const list = Object.entries(attributes).map(([key, values]) =>
      message([1, key], ...repeated(8, values), [20, integers]),
    );
    graph.push([1, message(...repeated(1, inputs), [2, name], [4, kind], ...repeated(5, list))]);
    return name;
  };
  /** @param {number} side @param {number} stride */
  const window = (side, stride) => ({
    kernel_shape: [side, side],
    strides: [stride, stride],
    pads: Array(4).fill(side >> 1),
  });
  // Batch normalisation folds into the bias, as it does in any exported model.
  /** @param {string} input @param {number} from @param {number} to @param {number} side @param {number} stride */
  const convolve = (input, from, to, side, stride) =>
    node('Conv', [input, weights([to, from, side, side], from * side * side), weights([to], to)], window(side, stride));

  let value = node('MaxPool', [node('Relu', [convolve('image', 3, 64, 7, 2)])], window(3, 2));
  let from = 64;
  for (const to of [64, 64, 128, 128, 256, 256, 512, 512]) {
    const inner = convolve(node('Relu', [convolve(value, from, to, 3, to / from)]), to, to, 3, 1);
    value = node('Relu', [node('Add', [inner, to === from ? value : convolve(value, from, to, 1, 2)])]);
    from = to;
  }
  value = node('MatMul', [node('Flatten', [node('GlobalAveragePool', [value])]), weights([512, 1000], 512)]);
  /** @param {string} name */
  const declared = (name) => message([1, name], [2, message([1, message([1, float])])]);
  return message(
    [1, 8],
    [8, message([2, 17])],
    [7, message(...graph, [2, 'resnet18'], [11, declared('image')], [12, declared(value)])],
  );
}

/** On one thread of the package's own runtime. @returns {Promise<() => Promise<unknown>>} */
export async function openYardstick() {
  Object.assign(env.wasm, { numThreads: 1, wasmBinary: readFileSync(join(dist, 'assets/runtime.wasm')) });
  const session = await InferenceSession.create(resnet18());
  const shape = [1, 3, 224, 224];
  const image = new Tensor(noise(shape, 2), shape);
  return () => session.run({ image });
}
