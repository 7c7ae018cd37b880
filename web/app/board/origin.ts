// Names the place in a file that a position was read from, by the file's content: `DIGEST/PAGE`, and `/BOARD` for a picked one.

const chunkBytes = 2 ** 20;
// Two screenshots may differ in a single piece, so a picture is hashed whole. Only a PDF can be larger than this, and
// its end lists where each of its objects lies.
const mostWholeChunks = 96;
const sampledChunks = 16;

function chunkStarts(size: number): number[] {
  const count = Math.ceil(size / chunkBytes);
  if (count <= mostWholeChunks) return Array.from({ length: count }, (_, index) => index * chunkBytes);
  const stride = (size - chunkBytes) / (sampledChunks - 1);
  return Array.from({ length: sampledChunks }, (_, index) => Math.round(index * stride));
}

function mixed([first, second]: [number, number], words: Int32Array): [number, number] {
  let [low, high] = [first, second];
  for (let index = 0; index < words.length; index++) {
    low = Math.imul(low ^ (words[index] as number), 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return [low, high];
}

/** The size and a 64-bit hash. `crypto.subtle` is missing on plain HTTP, and cannot take a file in parts. */
export async function digestOf(file: Blob): Promise<string> {
  let hash: [number, number] = [1, 1];
  for (const start of chunkStarts(file.size)) {
    const bytes = new Uint8Array(await file.slice(start, start + chunkBytes).arrayBuffer());
    const words = new Int32Array(Math.ceil(bytes.length / 4));
    new Uint8Array(words.buffer).set(bytes);
    hash = mixed(hash, words);
  }
  return [file.size, ...hash.map((half) => half >>> 0)].map((number) => number.toString(36)).join('-');
}

export const originOf = (digest: string, page: number): string => `${digest}/${page}`;

export function placeIn(origin = ''): { digest: string; page: number } {
  const [digest = '', page] = origin.split('/');
  return { digest, page: Number(page) };
}

/** Without the board. */
export const pageOrigin = (origin: string): string => origin.split('/', 2).join('/');
