// Scales a picture down as its tiles arrive, by the mean over each pixel's area, so that it is never held at full size.
// biome-ignore-all lint/style/noNonNullAssertion: the loops over pixels keep within their arrays.
import { type Decoded, type Size, workingSize } from '../pictures.js';
import type { Pixels, Point } from '../types.js';

/** RGB or RGBA, in rows that begin `stride` bytes apart. */
export interface Tile extends Size {
  data: Pixels['data'];
  stride: number;
  channels: 3 | 4;
}

export interface Mosaic {
  /** What lies outside the picture is left out. */
  add(tile: Tile, topLeft: Point): void;
  finish(): Pixels;
}

/** For each full-size pixel along a side: the small pixel in which it begins, and how much of that one it covers. */
function overlaps(full: number, small: number) {
  const scale = small / full;
  const first = Int32Array.from({ length: full }, (_, index) => Math.floor((index * small) / full));
  const share = Float64Array.from(first, (target, index) => Math.min(scale, target + 1 - index * scale));
  return { first, share, scale };
}

export function mosaic(fullSize: Size, { width, height } = workingSize(fullSize)): Mosaic {
  const [across, down] = [overlaps(fullSize.width, width), overlaps(fullSize.height, height)];
  // Darkness is summed, so that what is transparent comes out white. A spare column and row take the last overlap.
  const rowLength = (width + 1) * 3;
  const sums = new Float32Array(rowLength * (height + 1));
  const row = new Float32Array(rowLength);

  function shrinkRow({ data, channels }: Tile, start: number, from: number, to: number): void {
    for (let x = from, source = start; x < to; x++, source += channels) {
      const opacity = channels === 4 ? data[source + 3]! / 255 : 1;
      const near = across.share[x]! * opacity;
      const far = across.scale * opacity - near;
      for (let channel = 0, target = across.first[x]! * 3; channel < 3; channel++, target++) {
        const darkness = 255 - data[source + channel]!;
        row[target]! += darkness * near;
        row[target + 3]! += darkness * far;
      }
    }
  }

  function addRow(y: number, from: number, to: number): void {
    const near = down.share[y]!;
    const far = down.scale - near;
    for (let index = from, target = down.first[y]! * rowLength + from; index < to; index++, target++) {
      sums[target]! += row[index]! * near;
      sums[target + rowLength]! += row[index]! * far;
      row[index] = 0;
    }
  }

  return {
    add(tile, [left, top]) {
      const [from, to] = [Math.max(0, left), Math.min(fullSize.width, left + tile.width)];
      for (let y = Math.max(0, top); y < Math.min(fullSize.height, top + tile.height) && from < to; y++) {
        shrinkRow(tile, (y - top) * tile.stride + (from - left) * tile.channels, from, to);
        addRow(y, across.first[from]! * 3, (across.first[to - 1]! + 2) * 3);
      }
    },
    finish() {
      const data = new Uint8ClampedArray(width * height * 4).fill(255);
      for (let y = 0, target = 0; y < height; y++) {
        for (let x = 0, source = y * rowLength; x < width; x++, source += 3, target += 4) {
          for (let channel = 0; channel < 3; channel++) data[target + channel] = 255 - sums[source + channel]!;
        }
      }
      return { data, width, height };
    },
  };
}

/** For RGBA pixels that a library has decoded in one piece. */
export function scaledDown({ data, width, height }: Pixels, size?: Size): Decoded {
  const picture = mosaic({ width, height }, size);
  picture.add({ data, width, height, stride: 4 * width, channels: 4 }, [0, 0]);
  return { pixels: picture.finish(), fullSize: { width, height } };
}
