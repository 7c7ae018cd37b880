// The models store their weights in half precision, behind Cast nodes. ONNX Runtime's Cast is one function of half a
// megabyte, and once it has run hot V8 spends seconds and 200 MB on optimising it. So the weights are widened here.
import protobuf from 'protobufjs/minimal.js';

/** Its number in onnx.proto, and all its bytes. */
type Field = [number: number, bytes: Uint8Array];

const [graphOfModel, initializerOfGraph, typeOfTensor, dataOfTensor] = [7, 5, 2, 9];
const [float, float16] = [1, 10];

function fieldsOf(message: Uint8Array): Field[] {
  const reader = new protobuf.Reader(message);
  const fields: Field[] = [];
  while (reader.pos < reader.len) {
    const [start, tag] = [reader.pos, reader.uint32()];
    fields.push([tag >>> 3, message.subarray(start, reader.skipType(tag & 7).pos)]);
  }
  return fields;
}

const readerOf = ([, bytes]: Field) => new protobuf.Reader(bytes).skip();

/** Changes what each field of that number holds, and keeps the others. */
function changed(message: Uint8Array, number: number, change: (value: Uint8Array) => Uint8Array): Uint8Array {
  const parts = fieldsOf(message).map((field) => {
    if (field[0] !== number) return field[1];
    return new protobuf.Writer()
      .uint32((number << 3) | 2)
      .bytes(change(readerOf(field).bytes()))
      .finish();
  });
  return joined(parts);
}

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let start = 0;
  for (const part of parts) {
    whole.set(part, start);
    start += part.length;
  }
  return whole;
}

function widenedValues(bytes: Uint8Array): Uint8Array {
  const bits = new Uint32Array(new Uint16Array(new Uint8Array(bytes).buffer));
  const values = new Float32Array(bits.buffer);
  bits.forEach((half, index) => {
    // Sign, exponent and fraction move to a float's places. The two exponents' biases, 127 and 15, differ by 112.
    bits[index] = ((half & 0x8000) << 16) | ((half & 0x7fff) << 13);
    values[index] = (values[index] as number) * 2 ** 112;
  });
  return new Uint8Array(bits.buffer);
}

function widenedTensor(tensor: Uint8Array): Uint8Array {
  const type = fieldsOf(tensor).find(([number]) => number === typeOfTensor);
  if (!type || readerOf(type).uint32() !== float16) return tensor;
  // Of two values for a field, the later one counts.
  return joined([changed(tensor, dataOfTensor, widenedValues), Uint8Array.of(typeOfTensor << 3, float)]);
}

/** The casts are then from float to float, and the runtime drops them. */
export function widened(model: Uint8Array): Uint8Array {
  return changed(model, graphOfModel, (graph) => changed(graph, initializerOfGraph, widenedTensor));
}
