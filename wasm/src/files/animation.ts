// Counts the frames of a WebP or a PNG, which may each be an animation.
import type { FileContent } from '../pictures.js';
import { bytesOf, hasText, headBytes, type PictureHeader } from './header.js';

const [firstWebpChunk, webpFlags, animationFlag, webpChunkHeadBytes] = [12, 20, 0b10, 8];
const [firstPngChunk, pngChunkExtraBytes] = [8, 12];

async function webpFrames(file: FileContent): Promise<number> {
  const head = await bytesOf(file.slice(0, webpFlags + 1));
  if (!hasText(head, firstWebpChunk, 'VP8X') || !((head[webpFlags] ?? 0) & animationFlag)) return 1;
  const bytes = await bytesOf(file);
  const view = new DataView(bytes.buffer);
  let frames = 0;
  for (let start = firstWebpChunk; start + webpChunkHeadBytes <= bytes.length; ) {
    if (hasText(bytes, start, 'ANMF')) frames++;
    const length = view.getUint32(start + 4, true);
    start += webpChunkHeadBytes + length + (length % 2);
  }
  return frames;
}

/** An animation says so before its pixels begin. */
async function pngFrames(file: FileContent): Promise<number> {
  const bytes = await bytesOf(file.slice(0, headBytes));
  const view = new DataView(bytes.buffer);
  for (let start = firstPngChunk; start + pngChunkExtraBytes <= bytes.length; ) {
    if (hasText(bytes, start + 4, 'IDAT')) break;
    if (hasText(bytes, start + 4, 'acTL')) return view.getUint32(start + 8);
    start += pngChunkExtraBytes + view.getUint32(start);
  }
  return 1;
}

export async function countFrames(file: FileContent, { type }: PictureHeader): Promise<number> {
  if (type !== 'webp' && type !== 'png') return 1;
  return Math.max(1, await (type === 'webp' ? webpFrames : pngFrames)(file));
}
