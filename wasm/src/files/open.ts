// Hands each file to its decoder: the platform's own, or one that is loaded for HEIC or PDF.
import { missingPage } from '../arguments.js';
import type { AssetName, Assets } from '../assets.js';
import { ChesslensError, invalid, messageOf } from '../errors.js';
import { type Decoded, type FileContent, isPixels, undecodable } from '../pictures.js';
import type { Pixels } from '../types.js';
import { bytesOf, checkedHeader, isPdf, type PictureHeader } from './header.js';
import { decodeHeic, type HeifModule } from './heic.js';
import { openPdf } from './pdf.js';

/** A picture on its way to the worker. */
export type Sent<Prepared> = FileContent | Pixels | Prepared;
/** A page is decoded only when its turn comes. */
export type PageSource = (signal?: AbortSignal) => Promise<Decoded>;

/** What a browser and Node each do in their own way. */
export interface Codecs<Prepared> {
  /** One of the platform's own sources as a file, or decoded. */
  receive(source: Prepared): Promise<Blob | Decoded>;
  /** Upright, in sRGB, on white and at the working size. Undefined if it cannot be decoded. */
  decode(file: Blob, header: PictureHeader | undefined): Promise<Decoded | undefined>;
  encode(pixels: Pixels): Promise<Blob>;
  importModule(url: string): Promise<unknown>;
}

interface AssetSource {
  urlOf(name: AssetName): string;
  load(names: AssetName[]): Promise<Assets>;
}

export interface PictureOpener<Prepared> {
  /** Every page of a PDF, or the one picture. */
  pages(picture: Sent<Prepared>, signal?: AbortSignal): Promise<PageSource[]>;
  /** `page` counts from 1. Without it, there has to be only one. */
  decode(picture: Sent<Prepared>, page?: number, signal?: AbortSignal): Promise<Decoded>;
}

export function pictureOpener<Prepared>(codecs: Codecs<Prepared>, assets: AssetSource): PictureOpener<Prepared> {
  let pdfium: Uint8Array | undefined;
  let heif: HeifModule | undefined;
  let heifAttempts = 0;

  async function importHeif(): Promise<HeifModule> {
    const heifUrl = assets.urlOf('libheif.js');
    try {
      // A browser remembers that an import failed, unless the address differs.
      return (await codecs.importModule(heifAttempts++ ? `${heifUrl}#${heifAttempts}` : heifUrl)) as HeifModule;
    } catch (error) {
      const message = `Could not load ${heifUrl}: ${messageOf(error)}. Check the connection and try again.`;
      throw new ChesslensError('asset-load', message);
    }
  }

  async function decodeFile(file: Blob, header: PictureHeader | undefined): Promise<Decoded> {
    const decoded = await codecs.decode(file, header);
    if (decoded) return decoded;
    if (header?.type !== 'heic') return undecodable(header ? 'damaged' : 'unknown');
    heif ??= await importHeif();
    return decodeHeic(heif, await bytesOf(file));
  }

  async function pages(picture: Sent<Prepared>): Promise<PageSource[]> {
    if (isPixels(picture)) return [async () => ({ pixels: picture, fullSize: picture })];
    if (picture instanceof Uint8Array) return pages(new Blob([picture]));
    const file = picture instanceof Blob ? picture : await codecs.receive(picture);
    if (!(file instanceof Blob)) return [async () => file];
    if (file.size === 0) undecodable('empty');
    const header = await checkedHeader(file);
    if (header || !(await isPdf(file))) {
      return [async () => decodeFile(file, header ?? (await checkedHeader(file, file.size)))];
    }
    pdfium ??= (await assets.load(['pdfium.wasm']))['pdfium.wasm'];
    return openPdf(pdfium, file);
  }

  return {
    pages,
    async decode(picture, page) {
      const all = await pages(picture);
      if (page === undefined && all.length > 1) {
        invalid(`This PDF has ${all.length} pages. Choose one with \`page\`, or split it with \`decodePictures\`.`);
      }
      const chosen = all[(page ?? 1) - 1] ?? missingPage(page, all.length);
      return chosen();
    },
  };
}
