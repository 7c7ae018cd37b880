// The worker's half of opening a picture: it gives the pages of whatever was sent.
import { missingPage } from '../arguments.js';
import { invalid } from '../errors.js';
import { type Decoded, type FileContent, isPixels, type PageSource } from '../pictures.js';
import type { Pixels } from '../types.js';
import { unlessAbandoned } from './abandon.js';
import { type AssetSource, fileOpener, type PlatformDecoder } from './decode-file.js';
import { type FileIdentity, recentDocuments } from './recent-documents.js';

export type { PageSource };

export interface KnownFile {
  file: FileContent;
  /** Undefined where a change might go unseen. */
  identity: FileIdentity | undefined;
}

/** A picture on its way to the worker. */
export type Sent<Prepared> = FileContent | KnownFile | Pixels | Prepared;

/** What a browser and Node each do in their own way. */
export interface Codecs<Prepared> extends PlatformDecoder {
  /** One of the platform's own sources as a file, or decoded. */
  receive(source: Prepared): Promise<KnownFile | Decoded>;
  encode(pixels: Pixels): Promise<Blob>;
}

/** Calls may overlap. Each ends within a second of its abort. */
export interface PictureOpener<Prepared> {
  /** Every page of a document, every frame of an animation, or the one picture. */
  pages(picture: Sent<Prepared>, signal?: AbortSignal): Promise<PageSource[]>;
  /** The same object for as long as the file is kept open. */
  documentOf(picture: Sent<Prepared>, signal?: AbortSignal): Promise<object>;
  /** `page` counts from 1. Without it, there has to be only one. */
  decode(picture: Sent<Prepared>, page?: number, signal?: AbortSignal): Promise<Decoded>;
}

const isKnownFile = (sent: unknown): sent is KnownFile => typeof sent === 'object' && sent !== null && 'file' in sent;

export function pictureOpener<Prepared>(codecs: Codecs<Prepared>, assets: AssetSource): PictureOpener<Prepared> {
  const openFile = fileOpener(codecs, assets);
  const recent = recentDocuments();

  async function receive(picture: Sent<Prepared>): Promise<KnownFile | Decoded> {
    if (isPixels(picture)) return { pixels: picture, fullSize: picture };
    if (picture instanceof Uint8Array) return { file: picture, identity: picture };
    if (picture instanceof Blob) return { file: picture, identity: undefined };
    return isKnownFile(picture) ? picture : codecs.receive(picture);
  }

  async function open(picture: Sent<Prepared>, signal: AbortSignal | undefined): Promise<PageSource[]> {
    const received = await receive(picture);
    if (!isKnownFile(received)) return [async () => received];
    const { file, identity } = received;
    const known = identity === undefined ? undefined : recent.find(identity);
    if (known) return known;
    const { pages, isDocument } = await openFile(file, signal);
    if (isDocument && identity !== undefined) recent.keep(identity, pages);
    return pages;
  }

  const documentOf = (picture: Sent<Prepared>, signal?: AbortSignal) => unlessAbandoned(open(picture, signal), signal);

  async function pages(picture: Sent<Prepared>, signal?: AbortSignal): Promise<PageSource[]> {
    const all = await documentOf(picture, signal);
    return all.map((page) => (pageSignal) => unlessAbandoned(page(pageSignal), pageSignal));
  }

  return {
    pages,
    documentOf,
    async decode(picture, page, signal) {
      const all = await pages(picture, signal);
      if (page === undefined && all.length > 1) {
        invalid(`This file has ${all.length} pages. Choose one with \`page\`, or split it with \`decodePictures\`.`);
      }
      const chosen = all[(page ?? 1) - 1] ?? missingPage(page, all.length);
      return chosen(signal);
    },
  };
}
