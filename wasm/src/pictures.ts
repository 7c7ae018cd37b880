// The limits on pictures, and what both platforms' decoders have in common.
import { ChesslensError } from './errors.js';
import type { Pixels, PrintedWord } from './types.js';

export interface Size {
  width: number;
  height: number;
}

export type FileContent = Blob | Uint8Array<ArrayBuffer>;

export interface Decoded {
  pixels: Pixels;
  /** Before it was scaled down. */
  fullSize: Size;
  /** A PDF's own, in the points of `pixels`. */
  text?: PrintedWord[] | undefined;
}

/** A page is decoded only when its turn comes. */
export type PageSource = (signal?: AbortSignal) => Promise<Decoded>;
/** The same, within a decoder's worker. */
export type DrawPage = () => Decoded;

// Several times the thickest book.
export const maxPages = 10_000;
const maxPictureBytes = 100e6;
// A scanned book of several hundred pages.
const maxPdfBytes = 500e6;
// The signature of a PDF may stand anywhere in its first kilobyte.
export const pdfHeadBytes = 1024;
const maxMegapixels = 256;
// Pixels are copied twice on their way into WebAssembly, and files are not.
export const maxRawMegapixels = 64;
// The classifier uses about 40 pixels a square, so this is enough for a board a fifth as wide as the photo.
const workingSide = 2048;
// A long screenshot keeps this width, up to a length that gives it as many pixels as a square picture has.
const leastWorkingWidth = 512;
const longestWorkingSide = 8192;
export const maxWords = 10_000;
export const maxWordLength = 200;

export const startsPdf = (head: Uint8Array): boolean =>
  new TextDecoder('latin1').decode(head.slice(0, pdfHeadBytes)).includes('%PDF-');

export const sizeInBytes = (file: FileContent): number => (file instanceof Blob ? file.size : file.length);

export function checkPageCount(count: number, most: number): void {
  if (count > most) throw new ChesslensError('too-large', `The file has over ${most} pages. Split it first.`);
}

export function checkFileSize(bytes: number, head: Uint8Array): void {
  const most = startsPdf(head) ? maxPdfBytes : maxPictureBytes;
  if (bytes > most) {
    throw new ChesslensError('too-large', `The file is over ${most / 1e6} MB. Save a smaller copy and read that.`);
  }
}

export function checkPixelCount({ width, height }: Size, megapixels = maxMegapixels): void {
  if (width * height > megapixels * 1e6) {
    throw new ChesslensError(
      'too-large',
      `The picture has over ${megapixels} megapixels. Scale it down and read that.`,
    );
  }
}

function scaled({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

export const withinWorkingSide = (size: Size, maxScale = 1): Size =>
  scaled(size, Math.min(maxScale, workingSide / Math.max(size.width, size.height)));

export function workingSize(size: Size): Size {
  const [shorter, longer] = [Math.min(size.width, size.height), Math.max(size.width, size.height)];
  const ifLong = Math.min(leastWorkingWidth / shorter, longestWorkingSide / longer);
  return scaled(size, Math.min(1, Math.max(workingSide / longer, ifLong)));
}

export const toTenths = (pixels: number): number => Math.round(pixels * 10) / 10 || 0;

/** Takes x, y, x, y… from the scaled-down picture to the full-size one. */
export function enlarged<Values extends number[]>({ pixels, fullSize }: Decoded, values: Values): Values {
  const [across, down] = [fullSize.width / pixels.width, fullSize.height / pixels.height];
  return values.map((value, index) => toTenths(value * (index % 2 ? down : across))) as Values;
}

const faults = {
  empty: 'The file is empty. If it is kept in a cloud, download it first.',
  damaged: 'The file is damaged or cut short. Copy or download it again.',
  locked: 'The PDF needs a password. Save a copy without one, and read that.',
  tiff: 'The TIFF is damaged or cut short, or has a rare compression. Copy it again, or save it as a PDF or PNG.',
  animation: 'Only the first frame of this animation can be read here. Save it as a GIF, and read that.',
  unknown: 'This file is not a picture, or it is damaged. Use a JPEG, PNG, WebP, AVIF, HEIC, TIFF, BMP, GIF or PDF.',
};

export function undecodable(fault: keyof typeof faults): never {
  throw new ChesslensError('unsupported-image', faults[fault]);
}

export function isPixels(picture: unknown): picture is Pixels {
  return typeof picture === 'object' && picture !== null && 'data' in picture;
}

export function isBitmap(picture: unknown): picture is ImageBitmap {
  return typeof ImageBitmap === 'function' && picture instanceof ImageBitmap;
}

/** The garbage collector does not feel a bitmap's weight, and video makes dozens a second. */
export function release(picture: unknown): void {
  if (isBitmap(picture)) picture.close();
}
