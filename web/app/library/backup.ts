// The backup file: gzipped lines of JSON, so that it is checksummed, and never has to be in memory as a whole.
import { fromByteArray, toByteArray } from 'base64-js';
import * as v from 'valibot';
import { type Item, isKind, type Kind, kinds } from '../store/items.js';

const header = { format: 'chesslens-backup', version: 1 };
// Several times a game of 24 pages.
const longestLine = 2 ** 27;
const longestHeader = 1000;
const latestDate = 8.64e15;

const whole = v.pipe(v.number(), v.integer(), v.minValue(1));
const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const anyHeader = v.object({ format: v.literal(header.format), version: whole });
const anyItem = v.object({ kind: v.string(), version: whole });
const itemLine = v.object({
  id: v.pipe(text(1000), v.nonEmpty()),
  kind: v.picklist(Object.keys(kinds) as Kind[]),
  version: whole,
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(latestDate)),
  title: text(10_000),
  name: v.optional(text(10_000)),
  notation: text(1_000_000),
  due: v.optional(text(100)),
  fen: v.optional(text(200)),
  unfinished: v.boolean(),
  pile: v.optional(v.pipe(v.number(), v.finite())),
  partOf: v.optional(text(1000)),
  origin: v.optional(text(10_000)),
  current: v.optional(v.boolean()),
  data: v.unknown(),
  files: v.array(v.object({ type: v.string(), base64: v.string() })),
});

/** Its message is for the player. */
export class BadBackup extends Error {}

const foreign = () => new BadBackup('That file is not a chesslens backup. A backup’s name ends in .chesslens.');
const damaged = () => new BadBackup('That backup is damaged or cut short. Try another copy of it.');
const newer = () => new BadBackup('That backup was made by a newer chesslens. Update the app, and try again.');

async function* linesFor(items: AsyncIterable<Item>): AsyncGenerator<object> {
  yield header;
  let count = 0;
  for await (const item of items) {
    const files = [];
    for (const file of item.files) {
      files.push({ type: file.type, base64: fromByteArray(new Uint8Array(await file.arrayBuffer())) });
    }
    count++;
    yield { ...item, files };
  }
  yield { items: count };
}

export function writeBackup(items: AsyncIterable<Item>): Promise<Blob> {
  const lines = linesFor(items);
  const bytes = new ReadableStream<BufferSource>({
    async pull(controller) {
      const { value, done } = await lines.next();
      if (done) return controller.close();
      // A Blob gives its bytes in chunks, each quick to compress.
      const chunks = new Blob([JSON.stringify(value), '\n']).stream().getReader();
      for (let chunk = await chunks.read(); !chunk.done; chunk = await chunks.read()) controller.enqueue(chunk.value);
    },
  });
  return new Response(bytes.pipeThrough(new CompressionStream('gzip'))).blob();
}

async function* linesIn(file: Blob): AsyncGenerator<string> {
  const reader = file
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let [line, limit] = ['', longestHeader];
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      for (const [index, part] of chunk.value.split('\n').entries()) {
        if (index > 0) {
          yield line;
          [line, limit] = ['', longestLine];
        }
        line += part;
        if (line.length > limit) throw limit === longestHeader ? foreign() : damaged();
      }
    }
    if (line) yield line;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

function checkHeader(line: string): void {
  if (!line.includes(header.format)) throw foreign();
  if (v.parse(anyHeader, JSON.parse(line)).version > header.version) throw newer();
}

function itemIn(line: unknown): Item {
  const { kind, version } = v.parse(anyItem, line);
  if (!isKind(kind) || version > kinds[kind].version) throw newer();
  const { files, ...item } = v.parse(itemLine, line);
  return { ...item, files: files.map(({ type, base64 }) => new Blob([toByteArray(base64) as BlobPart], { type })) };
}

/** Damage may show only at the end, so go through a file once before trusting its items. */
export async function* readBackup(file: Blob): AsyncGenerator<Item> {
  try {
    const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
    if (first !== 0x1f || second !== 0x8b) throw foreign();
    const lines = linesIn(file);
    checkHeader((await lines.next()).value ?? '');
    let [count, hasEnded] = [0, false];
    for await (const line of lines) {
      const value: unknown = JSON.parse(line);
      if (hasEnded) throw damaged();
      hasEnded = v.is(v.object({ items: v.literal(count++) }), value);
      if (!hasEnded) yield itemIn(value);
    }
    if (!hasEnded) throw damaged();
  } catch (error) {
    throw error instanceof BadBackup ? error : damaged();
  }
}
