// The caller's half of opening a picture: it checks what was passed, and makes it fit to send to the worker.
import { invalid } from '../errors.js';
import { checkFileSize, checkPixelCount, type FileContent, isBitmap, isPixels, maxRawMegapixels } from '../pictures.js';
import type { Pixels } from '../types.js';
import { checkedHeader } from './header.js';
import type { Sent } from './open.js';

function checkedPixels({ data, width, height }: Pixels): Pixels {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    invalid('The width and height of pixels must be whole numbers above zero.');
  }
  checkPixelCount({ width, height }, maxRawMegapixels);
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1 || data.length !== width * height * 4) {
    invalid(`${width}×${height} RGBA pixels need a Uint8ClampedArray of ${width * height * 4} bytes.`);
  }
  return { data: new Uint8Array(data), width, height };
}

/** Undefined for what is no `Picture`, but may be one of the platform's own sources. */
function checkedPicture(picture: unknown): FileContent | Pixels | undefined {
  if (picture instanceof Blob) return picture;
  if (picture instanceof ArrayBuffer || ArrayBuffer.isView(picture)) {
    const { buffer, byteOffset } = ArrayBuffer.isView(picture) ? picture : new DataView(picture);
    const bytes = new Uint8Array(buffer, byteOffset, picture.byteLength);
    checkFileSize(bytes.length, bytes);
    // A Blob would do, but the garbage collector does not feel its weight, and lets hundreds of megabytes pile up.
    return bytes.slice();
  }
  return isPixels(picture) ? checkedPixels(picture) : undefined;
}

/**
 * What it returns takes a picture as it is at the moment of the call. `prepare` is for the platform's own sources.
 * A picture that is too large is refused here, since the worker may be busy for seconds.
 */
export function pictureSender<Prepared>(
  prepare: (source: never) => Promise<Prepared>,
): (picture: unknown) => Promise<Sent<Prepared>> {
  // A Blob never changes, but arrives in the worker as a new object each time.
  const serials = new WeakMap<Blob, number>();
  let nextSerial = 0;
  return async (picture) => {
    const checked = checkedPicture(picture);
    if (!checked) return prepare(picture as never);
    if (!isPixels(checked)) await checkedHeader(checked);
    if (!(checked instanceof Blob)) return checked;
    if (!serials.has(checked)) serials.set(checked, nextSerial++);
    return { file: checked, identity: serials.get(checked) };
  };
}

/** The parts of a picture that move to the worker, and are not copied. */
export function transferablesOf(sent: unknown): Transferable[] {
  if (isBitmap(sent)) return [sent];
  if (sent instanceof Uint8Array) return [sent.buffer];
  return isPixels(sent) ? [sent.data.buffer] : [];
}
