// Firefox and WebKit decode as much of a file as there is, and a board that ends halfway would be read wrongly.
import { bytesOf, type PictureHeader } from '../files/header.js';
import { endMarker, hasEndMarker } from '../files/jpeg-end.js';

const pngEnd = [0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82];
const riffHeaderBytes = 8;
// Where a BMP's header has these. The oldest kind of header is shorter, and is never compressed.
const bmp = { pixelsStart: 10, version: 14, oldestBits: 24, bits: 28, compression: 30, pixelsLength: 34, end: 38 };
const [oldestBmpVersion, plainBmpCompressions] = [12, [0, 3, 6]];

function holds(bytes: Uint8Array, mark: number[]): boolean {
  for (let start = 0; start < bytes.length; start++) {
    if (bytes[start] === mark[0] && mark.every((byte, index) => bytes[start + index] === byte)) return true;
  }
  return false;
}

/** The length that a BMP states for itself is often wrong. */
function leastBmpBytes(head: DataView, { width, height }: PictureHeader): number {
  if (head.byteLength < bmp.end) return bmp.end;
  const start = head.getUint32(bmp.pixelsStart, true);
  const isOldest = head.getUint32(bmp.version, true) === oldestBmpVersion;
  if (!isOldest && !plainBmpCompressions.includes(head.getUint32(bmp.compression, true))) {
    return start + head.getUint32(bmp.pixelsLength, true);
  }
  const rowBits = width * head.getUint16(isOldest ? bmp.oldestBits : bmp.bits, true);
  return start + 4 * Math.ceil(rowBits / 32) * (height - 1) + rowBits / 8;
}

export async function isCutShort(file: Blob, header: PictureHeader): Promise<boolean> {
  const { type } = header;
  const head = async (length: number) => new DataView((await bytesOf(file.slice(0, length))).buffer);
  if (type === 'webp') return file.size < riffHeaderBytes + (await head(riffHeaderBytes)).getUint32(4, true);
  if (type === 'bmp') return file.size < leastBmpBytes(await head(bmp.end), header);
  if (type !== 'jpeg' && type !== 'png') return false;
  const end = type === 'jpeg' ? [...endMarker] : pngEnd;
  if (holds(await bytesOf(file.slice(-end.length)), end)) return false;
  // Phones append notes, or a video, after the end.
  const bytes = await bytesOf(file);
  return !(type === 'jpeg' ? hasEndMarker(bytes) : holds(bytes, end));
}
