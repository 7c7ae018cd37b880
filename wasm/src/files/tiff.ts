// Decodes the pages of a TIFF with libtiff, for browsers. In Node, sharp has a libtiff of its own.
import { type Decoded, type DrawPage, undecodable } from '../pictures.js';
import { scaledDown } from './mosaic.js';
import { checkedTiffPage, type TiffPage, tiffPagesOf } from './tiff-directory.js';
import { upright } from './upright.js';

/** What tiff.js leaves in the global `Tiff`. */
export interface TiffScript {
  initialize(options: { TOTAL_MEMORY: number }): void;
  Module: Libtiff | null;
}

interface Libtiff {
  HEAPU8: Uint8Array;
  FS: { createDataFile(folder: string, name: string, data: Uint8Array, ...readWriteOwn: boolean[]): void };
  printErr(message: string): void;
  ccall(name: string, result: 'number', types: string[], values: (number | string)[]): number;
}

// The stack, and the tables and rows of a codec.
const spareHeapBytes = 32e6;
// A scanner's pages differ by a few rows, and one heap should serve them all.
const [heapStepBytes, maxHeapBytes] = [64e6, 2e9];
const stopOnError = 1;

/** The heap cannot grow. It holds the page in RGBA, and a strip, which may be all the page, before and after its codec. */
function heapBytesFor({ width, height, bitsPerPixel }: TiffPage, fileBytes: number): number {
  const needed = spareHeapBytes + fileBytes + width * height * (4 + bitsPerPixel / 8);
  return Math.min(maxHeapBytes, Math.ceil(needed / heapStepBytes) * heapStepBytes);
}

function start(script: TiffScript, bytes: Uint8Array, heapBytes: number) {
  script.initialize({ TOTAL_MEMORY: heapBytes });
  const libtiff = script.Module as Libtiff;
  // Each file has an instance of its own, whose memory goes with it.
  script.Module = null;
  libtiff.printErr = () => {};
  libtiff.FS.createDataFile('/', 'file', bytes, true, false, true);
  const call = (name: string, ...values: (number | string)[]) =>
    libtiff.ccall(
      name,
      'number',
      values.map((value) => typeof value),
      values,
    );
  // With `m`, the file is not copied onto the heap.
  const file = call('TIFFOpen', 'file', 'rm') || undecodable('damaged');

  function draw({ directory, width, height, orientation }: TiffPage): Decoded {
    const raster = call('_TIFFmalloc', width * height * 4);
    try {
      if (!raster || !call('TIFFSetDirectory', file, directory)) undecodable('damaged');
      // libtiff can mirror but not turn. Asked for the file's own orientation, it does neither.
      if (!call('TIFFReadRGBAImageOriented', file, width, height, raster, orientation, stopOnError))
        undecodable('tiff');
      return upright(scaledDown({ data: libtiff.HEAPU8.subarray(raster), width, height }), orientation);
    } finally {
      call('free', raster);
    }
  }
  return { heapBytes, draw };
}

export function openTiff(script: TiffScript, bytes: Uint8Array): DrawPage[] {
  let instance: ReturnType<typeof start> | undefined;
  return tiffPagesOf(bytes).map((listed) => () => {
    const page = checkedTiffPage(listed);
    const heapBytes = heapBytesFor(page, bytes.length);
    if (!instance || instance.heapBytes < heapBytes) instance = start(script, bytes, heapBytes);
    return instance.draw(page);
  });
}
