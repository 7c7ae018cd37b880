// Lists the pages of a TIFF. Neither sharp nor libtiff's script tells a page from a thumbnail, or a scan from a RAW photo.
import { checkPageCount, checkPixelCount, maxPages, type Size, undecodable } from '../pictures.js';
import { hasText } from './header.js';
import { refuseFormat } from './unread-formats.js';

export interface TiffPage extends Size {
  /** Among all the file's directories, from 0. */
  directory: number;
  orientation: number;
  bitsPerPixel: number;
}

/** The first value of each tag. */
type Directory = Map<number, number>;

// From TIFF 6.0 and DNG.
const tag = {
  newSubfileType: 254,
  subfileType: 255,
  width: 256,
  height: 257,
  bitsPerSample: 258,
  photometric: 262,
  orientation: 274,
  samplesPerPixel: 277,
  subdirectories: 330,
  dngVersion: 50706,
};
const [reducedOrMaskBits, reducedSubfile, sensorMosaic] = [0b101, 2, 32803];
const bytesOfType: Record<number, number> = { 1: 1, 3: 2, 4: 4, 13: 4, 16: 8, 18: 8 };
const [classicSignatures, bigSignatures] = [
  ['II*\0', 'MM\0*'],
  ['II+\0', 'MM\0+'],
];
// A thumbnail or two for each page.
const maxDirectories = 3 * maxPages;

const startsWith = (bytes: Uint8Array, signatures: string[]) => signatures.some((text) => hasText(bytes, 0, text));

export const startsTiff = (head: Uint8Array): boolean => startsWith(head, [...classicSignatures, ...bigSignatures]);

/** Throws a RangeError on coming to a part that lies outside the file. */
function* directoriesOf(bytes: Uint8Array): Generator<Directory> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const littleEndian = hasText(bytes, 0, 'II');
  const [offsetBytes, countBytes] = startsWith(bytes, bigSignatures) ? [8, 8] : [4, 2];
  const entryBytes = 4 + 2 * offsetBytes;

  function read(start: number, length: number): number {
    if (length === 8) return Number(view.getBigUint64(start, littleEndian));
    if (length === 4) return view.getUint32(start, littleEndian);
    return length === 2 ? view.getUint16(start, littleEndian) : view.getUint8(start);
  }

  const seen = new Set<number>();
  for (let start = read(offsetBytes, offsetBytes); start !== 0 && !seen.has(start); ) {
    seen.add(start);
    if (seen.size > maxDirectories) checkPageCount(seen.size, maxPages);
    const directory: Directory = new Map();
    const end = start + countBytes + read(start, countBytes) * entryBytes;
    for (let entry = start + countBytes; entry < end; entry += entryBytes) {
      const [name, length] = [read(entry, 2), bytesOfType[read(entry + 2, 2)]];
      if (!length || !Object.values(tag).includes(name)) continue;
      const field = entry + 4 + offsetBytes;
      const isInField = read(entry + 4, offsetBytes) * length <= offsetBytes;
      directory.set(name, read(isInField ? field : read(field, offsetBytes), length));
    }
    yield directory;
    start = end === bytes.length ? 0 : read(end, offsetBytes);
  }
}

const isPage = (directory: Directory): boolean =>
  !((directory.get(tag.newSubfileType) ?? 0) & reducedOrMaskBits) && directory.get(tag.subfileType) !== reducedSubfile;

/** A RAW photo shows a TIFF reader only its thumbnail, or the sensor's mosaic. */
function isRaw(bytes: Uint8Array, directories: Directory[]): boolean {
  const isCanon = hasText(bytes, 8, 'CR\x02\0');
  const hidesPhoto = !directories.some(isPage) && directories.some((one) => one.has(tag.subdirectories));
  const hasMosaic = directories.some((one) => one.has(tag.dngVersion) || one.get(tag.photometric) === sensorMosaic);
  return isCanon || hidesPhoto || hasMosaic;
}

/** Where the file breaks off, the list ends with undefined, so that the pages that are lost do not go unmentioned. */
export function tiffPagesOf(bytes: Uint8Array): (TiffPage | undefined)[] {
  const directories: Directory[] = [];
  const lost: undefined[] = [];
  try {
    for (const directory of directoriesOf(bytes)) directories.push(directory);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    lost.push(undefined);
  }
  if (directories.length === 0) undecodable('damaged');
  if (isRaw(bytes, directories)) refuseFormat('dng');
  const all = directories.map((directory, index) => ({
    directory: index,
    width: directory.get(tag.width) ?? 0,
    height: directory.get(tag.height) ?? 0,
    orientation: directory.get(tag.orientation) ?? 1,
    bitsPerPixel: (directory.get(tag.bitsPerSample) ?? 1) * (directory.get(tag.samplesPerPixel) ?? 1),
  }));
  const pages = all.filter(({ directory }) => isPage(directories[directory] as Directory));
  checkPageCount(pages.length, maxPages);
  // A thumbnail that was saved by itself is still a picture.
  return [...(pages.length + lost.length > 0 ? pages : all.slice(0, 1)), ...lost];
}

/** Throws before anything of the page is decoded. */
export function checkedTiffPage(page: TiffPage | undefined): TiffPage {
  if (!page?.width || !page.height) return undecodable('damaged');
  checkPixelCount(page);
  return page;
}
