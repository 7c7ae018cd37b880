// Names a format that is not read, and says what to do with such a file.
import { ChesslensError } from '../errors.js';
import { undecodable } from '../pictures.js';
import { hasText } from './header.js';
import type { Libraries } from './import-asset.js';

const advice = {
  picture: 'Save it as a JPEG or PNG, and read that.',
  document: 'Save or print it as a PDF, and read that.',
  archive: 'Unpack it, and read the pictures in it.',
  video: 'Save a frame of it as a picture, and read that.',
  other: 'Use a photo, a scan or a PDF.',
};
type Kind = keyof typeof advice;

// By file-type's extensions. Any other format is called by its extension.
const names: [name: string, kind: Kind, extensions: string][] = [
  ['a JPEG XL picture', 'picture', 'jxl'],
  ['a JPEG 2000 picture', 'picture', 'j2c jp2 jpm jpx'],
  ['a JPEG XR picture', 'picture', 'jxr'],
  ["a camera's RAW picture", 'picture', 'arw cr2 cr3 dng nef orf raf rw2'],
  ['a Photoshop picture (PSD)', 'picture', 'psd'],
  ['a GIMP picture (XCF)', 'picture', 'xcf'],
  ['an SVG drawing or another XML file', 'picture', 'xml'],
  ['a DjVu document', 'document', 'djvu'],
  ['an EPUB book', 'document', 'epub'],
  ['a Kindle book (MOBI)', 'document', 'mobi'],
  ['a PostScript document', 'document', 'eps ps'],
  ['a Word document', 'document', 'docm docx dotx'],
  ['a Word or other Office document', 'document', 'cfb pptx rtf xlsx'],
  ['an OpenDocument file', 'document', 'odg odp ods odt'],
  ['a ZIP archive', 'archive', 'zip'],
  ['an archive', 'archive', '7z bz2 gz rar tar tar.gz xz zst'],
];
const readFormats = ['apng', 'avif', 'bmp', 'gif', 'heic', 'jpg', 'png', 'webp'];

export function refuseFormat(extension: string, mime = ''): never {
  const capitals = extension.toUpperCase();
  const [name, kind] =
    names.find(([, , extensions]) => extensions.split(' ').includes(extension)) ??
    (mime.startsWith('video/')
      ? ([`a video (${capitals})`, 'video'] as const)
      : ([`a file in the ${capitals} format`, mime.startsWith('image/') ? 'picture' : 'other'] as const));
  throw new ChesslensError('unsupported-image', `This is ${name}, which cannot be read. ${advice[kind]}`);
}

/** For a file that no decoder has taken. */
export async function refuseByName({ fileTypeFromBuffer }: Libraries, bytes: Uint8Array): Promise<never> {
  // file-type does not know DjVu, in which many chess books are scanned.
  if (hasText(bytes, 0, 'AT&TFORM')) refuseFormat('djvu');
  const found = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? undecodable('unknown');
  return readFormats.includes(found.ext) ? undecodable('damaged') : refuseFormat(found.ext, found.mime);
}
