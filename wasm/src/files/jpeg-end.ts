// Tells a JPEG that lacks only its end marker, as some cameras and scanners write it, from one that was cut short.
import type { Libraries } from './import-asset.js';

export const endMarker = Uint8Array.of(0xff, 0xd9);
const scanMarker = 0xda;
const coefficientsPerBlock = 64;

/** Past the metadata, where a thumbnail has markers of its own. */
function startOfScan(jpeg: Uint8Array): number {
  let start = 2;
  while (jpeg[start] === 0xff && jpeg[start + 1] !== scanMarker) {
    start += jpeg[start + 1] === 0xff ? 1 : 2 + 256 * (jpeg[start + 2] ?? 0) + (jpeg[start + 3] ?? 0);
  }
  return start;
}

/** Where each marker of a kind begins, from the first scan on. Compressed data never looks like one. */
function* markers(jpeg: Uint8Array, kind: number | undefined): Generator<number> {
  for (let start = jpeg.indexOf(0xff, startOfScan(jpeg)); start >= 0; start = jpeg.indexOf(0xff, start + 1)) {
    if (jpeg[start + 1] === kind) yield start;
  }
}

/** It need not be last: phones append notes, or a video. */
export const hasEndMarker = (jpeg: Uint8Array): boolean => !markers(jpeg, endMarker[1]).next().done;

/** A progressive file that breaks off between two scans is a blurred picture, and draws no warning. */
function hasEveryScan(jpeg: Uint8Array): boolean {
  const components = new Set<number | undefined>();
  let finished = 0;
  for (const start of markers(jpeg, scanMarker)) {
    const count = jpeg[start + 4] ?? 0;
    for (let index = 0; index < count; index++) components.add(jpeg[start + 5 + 2 * index]);
    const [first = 0, last = 0, bits = 0] = jpeg.subarray(start + 5 + 2 * count);
    const reachesLowestBit = bits % 16 === 0;
    if (reachesLowestBit) finished += count * (last - first + 1);
  }
  return finished > 0 && finished >= coefficientsPerBlock * components.size;
}

/** For a file whose end marker has been put back. A browser paints what is missing grey, and only libjpeg tells of it. */
export async function isWhole(
  { createMozjpeg }: Libraries,
  wasmBinary: Uint8Array,
  jpeg: Uint8Array,
): Promise<boolean> {
  if (!hasEveryScan(jpeg)) return false;
  let warnings = 0;
  const options = { wasmBinary, locateFile: (name: string) => name, printErr: () => warnings++ };
  const mozjpeg = await createMozjpeg(options);
  try {
    return mozjpeg.decode(jpeg as BufferSource, false) !== null && warnings === 0;
  } catch {
    return false;
  }
}
