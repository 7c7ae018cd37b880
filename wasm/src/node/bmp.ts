// Decodes BMP, which browsers know and sharp does not.
import { decode } from 'bmp-ts';
import { scaledDown } from '../files/mosaic.js';
import type { Decoded } from '../pictures.js';

export function decodeBmp(bytes: Uint8Array): Decoded {
  // The size has been checked by the header.
  const { data, width, height } = decode(Buffer.from(bytes.buffer), { toRGBA: true, maxResolutionInMP: Infinity });
  // A file without transparency comes out with an alpha of zero throughout.
  let hasAlpha = false;
  for (let alpha = 3; alpha < data.length && !hasAlpha; alpha += 4) hasAlpha = data[alpha] !== 0;
  if (!hasAlpha) for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = 255;
  return scaledDown({ data, width, height });
}
