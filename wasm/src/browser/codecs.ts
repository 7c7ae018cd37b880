// Pictures in a browser's worker.
import { bytesOf, headBytes, type PictureHeader } from '../files/header.js';
import { looksBlank, showsBetterOnBlack } from '../files/light-ink.js';
import { checkPixelCount, type Decoded, type FileContent, type Size, undecodable, workingSize } from '../pictures.js';
import type { Pixels } from '../types.js';
import { isCutShort } from './cut-short.js';

type TurnedFrame = VideoFrame & { rotation: number };

// Of the working size. Phones' photos are multiples of 2000 or 2016 pixels long.
const nearEnough = 0.97;

// One canvas serves every picture, since Safari is slow to free them and limits their total size.
let canvas: OffscreenCanvasRenderingContext2D | undefined;

function canvasOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  canvas ??=
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }) ?? undecodable('unknown');
  if (canvas.canvas.width !== width || canvas.canvas.height !== height) Object.assign(canvas.canvas, { width, height });
  return canvas;
}

function drawn(source: ImageBitmap, fullSize: Size): Decoded {
  const { width, height } = workingSize(source);
  const context = canvasOf(width, height);
  function laidOn(background: string): Pixels {
    context.fillStyle = background;
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(source, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  }
  const onWhite = laidOn('white');
  const onBlack = looksBlank(onWhite) && laidOn('black');
  source.close();
  checkPixelCount(fullSize);
  return { pixels: onBlack && showsBetterOnBlack(onWhite, onBlack) ? onBlack : onWhite, fullSize };
}

export async function fromBitmap(bitmap: ImageBitmap): Promise<Decoded> {
  return drawn(bitmap, { width: bitmap.width, height: bitmap.height });
}

const blobOf = (file: FileContent): Blob => (file instanceof Blob ? file : new Blob([file]));

async function decodeFrame(init: ImageDecoderInit, frameIndex = 0): Promise<TurnedFrame | undefined> {
  const decoder = new ImageDecoder(init);
  const frame = (await decoder.decode({ frameIndex }).catch(() => undefined))?.image;
  decoder.close();
  return frame as TurnedFrame | undefined;
}

// Chromium keeps a copy of each frame that is drawn straight onto a canvas, up to 500 MB of them.
const bitmapOf = (frame: VideoFrame): Promise<ImageBitmap> => createImageBitmap(frame).finally(() => frame.close());

/** Chromium applies a CMYK profile to what is RGB already, which flattens the shadows and every black piece in them. */
async function conversionFor(jpeg: Blob): Promise<ColorSpaceConversion> {
  const head = new TextDecoder('latin1').decode(await bytesOf(jpeg.slice(0, headBytes)));
  return /ICC_PROFILE.{19}CMYK/s.test(head) ? 'none' : 'default';
}

/** A JPEG can be decoded at some eighths of its size, which spares a phone 200 MB for a 48-megapixel photo. */
async function decodeSmaller(file: Blob, { width, height }: Size, eighths: number): Promise<Decoded | undefined> {
  const [desiredWidth, desiredHeight] = [Math.ceil((width * eighths) / 8), Math.ceil((height * eighths) / 8)];
  const frame = await decodeFrame({
    data: file.stream(),
    type: 'image/jpeg',
    desiredWidth,
    desiredHeight,
    colorSpaceConversion: await conversionFor(file),
  });
  if (!frame) return undefined;
  const fullSize = frame.rotation % 180 ? { width: height, height: width } : { width, height };
  return drawn(await bitmapOf(frame), fullSize);
}

export const pagedTypes = 'ImageDecoder' in self ? ['png', 'webp'] : [];

export async function decodePage(file: FileContent, type: string, index: number): Promise<Decoded | undefined> {
  const frame = await decodeFrame({ data: await bytesOf(file), type: `image/${type}`, preferAnimation: true }, index);
  return frame && fromBitmap(await bitmapOf(frame));
}

export async function decode(content: FileContent, header: PictureHeader | undefined): Promise<Decoded | undefined> {
  const file = blobOf(content);
  if (header && (await isCutShort(file, header))) return undefined;
  // Where a frame has no rotation, ImageDecoder does not tell how EXIF turns it.
  if (header?.type === 'jpeg' && 'ImageDecoder' in self && 'rotation' in VideoFrame.prototype) {
    const eighths = Math.ceil((8 * nearEnough * workingSize(header).width) / header.width);
    if (eighths <= 4) return decodeSmaller(file, header, eighths);
  }
  const colorSpaceConversion = header?.type === 'jpeg' ? await conversionFor(file) : 'default';
  const bitmap = await createImageBitmap(file, { colorSpaceConversion }).catch(() => undefined);
  return bitmap && fromBitmap(bitmap);
}

export function encode({ data, width, height }: Pixels): Promise<Blob> {
  const context = canvasOf(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  return context.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 });
}
