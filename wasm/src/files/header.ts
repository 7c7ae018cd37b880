// Tells a file's format and size from its first bytes, whatever its name or type claims.
import { type ImageType, imageDimensionsFromData } from 'image-dimensions';
import { invalid, messageOf } from '../errors.js';
import { checkFileSize, checkPixelCount, type FileContent, type Size, sizeInBytes } from '../pictures.js';

export type PictureHeader = Size & { type: ImageType | 'bmp' };

// Most files tell their size at once. A JPEG may first have a thumbnail, a colour profile and a camera's notes.
export const [shortHeadBytes, headBytes] = [1 << 14, 1 << 19];

export const unreadable = (error: unknown): never => invalid(`Could not read the file (${messageOf(error)}).`);

export async function bytesOf(file: FileContent): Promise<Uint8Array<ArrayBuffer>> {
  if (file instanceof Uint8Array) return file;
  return new Uint8Array(await file.arrayBuffer().catch(unreadable));
}

export const hasText = (bytes: Uint8Array, start: number, text: string): boolean =>
  String.fromCharCode(...bytes.subarray(start, start + text.length)) === text;

// The lengths of the versions of a BMP's second header. The oldest has sides of 16 bits.
const [oldestBmpHeaderBytes, ...bmpHeaderBytes] = [12, 40, 52, 56, 64, 108, 124];
const [bmpVersionAt, bmpWidthAt, bmpSizeEnd] = [14, 18, 26];

function bmpHeader(head: Uint8Array): PictureHeader | undefined {
  if (!hasText(head, 0, 'BM') || head.length < bmpSizeEnd) return undefined;
  const view = new DataView(head.buffer);
  const version = view.getUint32(bmpVersionAt, true);
  if (version === oldestBmpHeaderBytes) {
    return { type: 'bmp', width: view.getUint16(bmpWidthAt, true), height: view.getUint16(bmpWidthAt + 2, true) };
  }
  if (!bmpHeaderBytes.includes(version)) return undefined;
  // The height is negative where the top row comes first.
  return {
    type: 'bmp',
    width: view.getUint32(bmpWidthAt, true),
    height: Math.abs(view.getInt32(bmpWidthAt + 4, true)),
  };
}

/** Refuses a file or a picture that is too large. A portrait's depth map can put a JPEG's size past the default `length`. */
export async function checkedHeader(file: FileContent, length = headBytes): Promise<PictureHeader | undefined> {
  const head = await bytesOf(file.slice(0, shortHeadBytes));
  checkFileSize(sizeInBytes(file), head);
  const header =
    bmpHeader(head) ?? imageDimensionsFromData(head) ?? imageDimensionsFromData(await bytesOf(file.slice(0, length)));
  if (header) checkPixelCount(header);
  return header;
}
