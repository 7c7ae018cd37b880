// Tells a file's format and size from its first bytes, whatever its name or type claims.
import { type ImageType, imageDimensionsFromData } from 'image-dimensions';
import { invalid, messageOf } from '../errors.js';
import { checkFileSize, checkPixelCount, type FileContent, pdfHeadBytes, type Size, startsPdf } from '../pictures.js';

export type PictureHeader = Size & { type: ImageType };

// Most files tell their size at once. A JPEG may first have a thumbnail, a colour profile and a camera's notes.
const [shortHeadBytes, headBytes] = [1 << 14, 1 << 19];

export const unreadable = (error: unknown): never => invalid(`Could not read the file (${messageOf(error)}).`);

export async function bytesOf(file: FileContent): Promise<Uint8Array<ArrayBuffer>> {
  if (file instanceof Uint8Array) return file;
  return new Uint8Array(await file.arrayBuffer().catch(unreadable));
}

/** Refuses a file or a picture that is too large. A portrait's depth map can put a JPEG's size past the default `length`. */
export async function checkedHeader(file: FileContent, length = headBytes): Promise<PictureHeader | undefined> {
  const head = await bytesOf(file.slice(0, shortHeadBytes));
  checkFileSize(file instanceof Blob ? file.size : file.length, head);
  const header = imageDimensionsFromData(head) ?? imageDimensionsFromData(await bytesOf(file.slice(0, length)));
  if (header) checkPixelCount(header);
  return header;
}

export async function isPdf(file: Blob): Promise<boolean> {
  return startsPdf(await bytesOf(file.slice(0, pdfHeadBytes)));
}
