// Applies an orientation, as TIFF and EXIF number them.
import type { Decoded, Size } from '../pictures.js';

const [transposing, fromRight, fromBottom] = [
  [5, 6, 7, 8],
  [2, 3, 7, 8],
  [3, 4, 6, 7],
];

export function upright({ pixels, fullSize }: Decoded, orientation: number): Decoded {
  const transposes = transposing.includes(orientation);
  const turned = ({ width, height }: Size): Size => (transposes ? { width: height, height: width } : { width, height });
  const { width, height } = turned(pixels);
  const stored = new Uint32Array(pixels.data.buffer, pixels.data.byteOffset, width * height);
  const alongRow = fromRight.includes(orientation) ? -1 : 1;
  const alongColumn = fromBottom.includes(orientation) ? -pixels.width : pixels.width;
  const first = (alongRow < 0 ? pixels.width - 1 : 0) + (alongColumn < 0 ? stored.length - pixels.width : 0);
  const [across, down] = transposes ? [alongColumn, alongRow] : [alongRow, alongColumn];
  const shown = new Uint32Array(stored.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) shown[y * width + x] = stored[first + y * down + x * across] as number;
  }
  return { pixels: { data: new Uint8ClampedArray(shown.buffer), width, height }, fullSize: turned(fullSize) };
}
