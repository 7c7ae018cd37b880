// Pictures in Node, through sharp.
import sharp from 'sharp';
import { bytesOf } from '../files/header.js';
import { looksBlank, showsBetterOnBlack } from '../files/light-ink.js';
import { checkPixelCount, type Decoded, type FileContent, workingSize } from '../pictures.js';
import type { Pixels } from '../types.js';

// libvips would keep a finished file's buffers, some 150 MB for a large progressive JPEG. The limits are the process's.
function emptyCache(): void {
  const { memory, files, items } = sharp.cache();
  sharp.cache(false);
  sharp.cache({ memory: memory.max, files: files.max, items: items.max });
}

async function decodeAt(file: FileContent, page: number): Promise<Decoded | undefined> {
  // Some phones write JPEGs that draw a warning and decode well.
  const image = sharp(await bytesOf(file), { page, autoOrient: true, failOn: 'error', limitInputPixels: false });
  const metadata = await image.metadata().catch(() => undefined);
  if (!metadata) return undefined;
  const fullSize = metadata.autoOrient;
  checkPixelCount(fullSize);
  const size = workingSize(fullSize);
  const scaled = image
    .resize({ ...size, fit: 'fill' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw();
  async function laidOn(background: string): Promise<Pixels | undefined> {
    const data = await scaled
      .flatten({ background })
      .toBuffer()
      .catch(() => undefined);
    return data && { data, ...size };
  }
  const onWhite = await laidOn('white');
  const onBlack = onWhite && metadata.hasAlpha && looksBlank(onWhite) && (await laidOn('black'));
  emptyCache();
  return onWhite && { pixels: onBlack && showsBetterOnBlack(onWhite, onBlack) ? onBlack : onWhite, fullSize };
}

export const decode = (file: FileContent) => decodeAt(file, 0);

// sharp knows nothing of a PNG's frames.
export const pagedTypes = ['tiff', 'webp'];
export const decodePage = (file: FileContent, _: string, index: number) => decodeAt(file, index);

export async function encode({ data, width, height }: Pixels): Promise<Blob> {
  const image = sharp(data, { raw: { width, height, channels: 4 } });
  return new Blob([await image.jpeg({ quality: 92 }).toBuffer()], { type: 'image/jpeg' });
}
