// Hands a file to its decoder: the platform's own, or a library that is loaded for its format.
import type { AssetName, Assets } from '../assets.js';
import {
  checkPageCount,
  type Decoded,
  type FileContent,
  maxPages,
  type PageSource,
  pdfHeadBytes,
  sizeInBytes,
  startsPdf,
  undecodable,
} from '../pictures.js';
import { countFrames } from './animation.js';
import type { PictureFormat } from './decoder.js';
import { decoderPool, type StartDecoder } from './decoder-pool.js';
import { bytesOf, checkedHeader, type PictureHeader } from './header.js';
import { assetImporter, type ImportModule, type Libraries } from './import-asset.js';
import { endMarker, hasEndMarker } from './jpeg-end.js';
import { checkedTiffPage, startsTiff, tiffPagesOf } from './tiff-directory.js';
import { refuseByName } from './unread-formats.js';

/** Its pictures are upright, in sRGB, on white and at the working size. Undefined is for what it cannot decode. */
export interface PlatformDecoder {
  decode(file: FileContent, header: PictureHeader | undefined): Promise<Decoded | undefined>;
  /** The formats of which it decodes any page or frame. */
  pagedTypes: string[];
  /** `index` counts from 0. */
  decodePage(file: FileContent, type: string, index: number): Promise<Decoded | undefined>;
  importModule: ImportModule;
  startDecoder: StartDecoder;
}

export interface AssetSource {
  urlOf(name: AssetName): string;
  load(names: AssetName[]): Promise<Assets>;
}

export interface OpenedFile {
  pages: PageSource[];
  /** Whether opening it took work that is worth keeping. */
  isDocument: boolean;
}

export type OpenFile = (file: FileContent, signal: AbortSignal | undefined) => Promise<OpenedFile>;

const asDocument = (pages: PageSource[]): OpenedFile => ({ pages, isDocument: true });
const asPicture = (page: PageSource): OpenedFile => ({ pages: [page], isDocument: false });

export function fileOpener(platform: PlatformDecoder, assets: AssetSource): OpenFile {
  const pool = decoderPool(platform.startDecoder);
  const importAsset = assetImporter(platform.importModule);
  const binaries = new Map<AssetName, Promise<Assets>>();

  async function binary(name: AssetName): Promise<Uint8Array> {
    if (!binaries.has(name)) binaries.set(name, assets.load([name]));
    try {
      return (await (binaries.get(name) as Promise<Assets>))[name];
    } catch (error) {
      binaries.delete(name);
      throw error;
    }
  }

  async function decodeUnendedJpeg(file: FileContent, header: PictureHeader, signal?: AbortSignal): Promise<Decoded> {
    const bytes = await bytesOf(file);
    if (hasEndMarker(bytes)) undecodable('damaged');
    const ended = await bytesOf(new Blob([bytes, endMarker]));
    const [script, wasm] = [assets.urlOf('formats.js'), await binary('mozjpeg.wasm')];
    const isWhole = await pool.run(ended, (decoder) => decoder.isWholeJpeg(script, wasm, ended), signal);
    return (isWhole ? await platform.decode(ended, header) : undefined) ?? undecodable('damaged');
  }

  async function decodePicture(file: FileContent, header: PictureHeader, signal?: AbortSignal): Promise<Decoded> {
    const decoded = await platform.decode(file, header);
    if (decoded) return decoded;
    const { type } = header;
    if (type === 'jpeg') return decodeUnendedJpeg(file, header, signal);
    if (type !== 'heic' && type !== 'bmp') return undecodable('damaged');
    const format: PictureFormat = type === 'heic' ? { type, script: assets.urlOf('libheif.js') } : { type };
    return pool.run(file, async (decoder, fileToSend) => decoder.decode(format, await fileToSend()), signal);
  }

  async function openPicture(file: FileContent, header: PictureHeader): Promise<OpenedFile> {
    const first: PageSource = (signal) => decodePicture(file, header, signal);
    const count = await countFrames(file, header);
    if (count === 1) return asPicture(first);
    checkPageCount(count, maxPages);
    const frameAt = (index: number) => async () => {
      if (!platform.pagedTypes.includes(header.type)) undecodable('animation');
      return (await platform.decodePage(file, header.type, index)) ?? undecodable('damaged');
    };
    return asDocument(Array.from({ length: count }, (_, index) => (index === 0 ? first : frameAt(index))));
  }

  async function openTiff(file: FileContent, signal: AbortSignal | undefined): Promise<PageSource[]> {
    if (!platform.pagedTypes.includes('tiff')) {
      return pool.open({ type: 'tiff', script: assets.urlOf('libtiff.js') }, file, signal);
    }
    const bytes = await bytesOf(file);
    return tiffPagesOf(bytes).map((page) => async () => {
      return (await platform.decodePage(bytes, 'tiff', checkedTiffPage(page).directory)) ?? undecodable('tiff');
    });
  }

  async function openOther(file: FileContent): Promise<OpenedFile> {
    const deepHeader = await checkedHeader(file, sizeInBytes(file));
    if (deepHeader) return openPicture(file, deepHeader);
    // A platform may know more formats than are promised: Node has SVG, and Safari JPEG XL.
    const decoded = await platform.decode(file, undefined);
    if (decoded) return asPicture(async () => decoded);
    return refuseByName((await importAsset(assets.urlOf('formats.js'))) as Libraries, await bytesOf(file));
  }

  return async (file, signal) => {
    if (sizeInBytes(file) === 0) undecodable('empty');
    const header = await checkedHeader(file);
    if (header?.type === 'gif') {
      return asDocument(await pool.open({ type: 'gif', script: assets.urlOf('formats.js') }, file, signal));
    }
    if (header) return openPicture(file, header);
    const head = await bytesOf(file.slice(0, pdfHeadBytes));
    if (startsTiff(head)) return asDocument(await openTiff(file, signal));
    if (!startsPdf(head)) return openOther(file);
    return asDocument(await pool.open({ type: 'pdf', wasm: await binary('pdfium.wasm') }, file, signal));
  };
}
