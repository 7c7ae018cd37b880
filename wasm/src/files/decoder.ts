// The decoders that run in WebAssembly or JavaScript. Nothing can interrupt them, so they have a worker that can be ended.
import { type Endpoint, expose, transfer } from 'comlink';
import { ChesslensError, type Outcome, toOutcome } from '../errors.js';
import { checkPageCount, type Decoded, type DrawPage, type FileContent, maxPages, undecodable } from '../pictures.js';
import { openGif } from './gif.js';
import { bytesOf } from './header.js';
import { decodeHeic, type HeifModule } from './heic.js';
import { assetImporter, type ImportModule, type Libraries } from './import-asset.js';
import { isWhole } from './jpeg-end.js';
import { openPdf, startPdfium } from './pdf.js';
import { openTiff, type TiffScript } from './tiff.js';

/** A format, with what its decoder needs: a binary, or the address of a script. */
export type DocumentFormat = { type: 'pdf'; wasm: Uint8Array } | { type: 'tiff' | 'gif'; script: string };
export type PictureFormat = { type: 'heic'; script: string } | { type: 'bmp' };

export interface Decoder {
  /** Takes the place of the document that was open. Gives the number of pages. */
  open(format: DocumentFormat, file: FileContent): Promise<Outcome<number>>;
  draw(index: number): Promise<Outcome<Decoded>>;
  decode(format: PictureFormat, file: FileContent): Promise<Outcome<Decoded>>;
  isWholeJpeg(script: string, wasm: Uint8Array, jpeg: Uint8Array): Promise<Outcome<boolean>>;
}

declare const Tiff: TiffScript;

/** A library throws what it likes at a file that makes no sense. */
async function orDamaged<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ChesslensError) throw error;
    return undecodable('damaged');
  }
}

async function moved(decoding: Promise<Decoded>): Promise<Outcome<Decoded>> {
  const outcome = await toOutcome(decoding);
  return 'value' in outcome ? transfer(outcome, [outcome.value.pixels.data.buffer]) : outcome;
}

/** `decodeBmp` is for a platform that cannot. */
export function serveDecoder(
  endpoint: Endpoint,
  importModule: ImportModule,
  decodeBmp: (bytes: Uint8Array) => Decoded = () => undecodable('damaged'),
): void {
  const importAsset = assetImporter(importModule);
  let pages: DrawPage[] = [];

  async function pagesOf(format: DocumentFormat, file: FileContent): Promise<DrawPage[]> {
    if (format.type === 'pdf') {
      const pdfium = await startPdfium(format.wasm);
      return orDamaged(() => openPdf(pdfium, file));
    }
    const [module, bytes] = [await importAsset(format.script), await bytesOf(file)];
    return orDamaged(() => (format.type === 'gif' ? openGif(module as Libraries, bytes) : openTiff(Tiff, bytes)));
  }

  async function open(format: DocumentFormat, file: FileContent): Promise<number> {
    pages = [];
    pages = await pagesOf(format, file);
    checkPageCount(pages.length, maxPages);
    return pages.length;
  }

  async function decode(format: PictureFormat, file: FileContent): Promise<Decoded> {
    const bytes = await bytesOf(file);
    if (format.type === 'bmp') return orDamaged(() => decodeBmp(bytes));
    const heif = ((await importAsset(format.script)) as HeifModule).default({ print() {}, printErr() {} });
    return orDamaged(() => decodeHeic(heif, bytes));
  }

  const decoder: Decoder = {
    open: (format, file) => toOutcome(open(format, file)),
    draw: (index) => moved(orDamaged(pages[index] as DrawPage)),
    decode: (format, file) => moved(decode(format, file)),
    isWholeJpeg: (script, wasm, jpeg) =>
      toOutcome(importAsset(script).then((libraries) => isWhole(libraries as Libraries, wasm, jpeg))),
  };
  expose(decoder, endpoint);
}
