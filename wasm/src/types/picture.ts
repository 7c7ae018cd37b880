import type { CallOptions } from './call.js';

/** In pixels of the full-size picture, with its EXIF rotation applied. */
export type Point = [x: number, y: number];
export type Box = [left: number, top: number, right: number, bottom: number];

/** The outer corners of the 8×8 area. */
export interface Corners {
  a8: Point;
  h8: Point;
  h1: Point;
  a1: Point;
}

/** RGBA, row by row. An `ImageData` is one. */
export interface Pixels {
  data: Uint8ClampedArray | Uint8Array;
  width: number;
  height: number;
}

/** An encoded file, or pixels. */
export type Picture = Blob | ArrayBuffer | Uint8Array | Pixels;

export interface PrintedWord {
  text: string;
  box: Box;
}

/** What the readers see of a picture, or of one page of a file. */
export interface DecodedPicture {
  /** An upright sRGB JPEG of at most 2048 pixels a side, unless `keepLong` is given, with none of the original's metadata. */
  blob: Blob;
  /** The size of `blob`. A reading of `blob` has its points in these pixels. */
  width: number;
  height: number;
  /** A reading of the original has its points in these pixels. */
  fullSize: { width: number; height: number };
  /** The page's own text, if it is of a PDF that has some. Pass it on with `blob`, for the captions of diagrams. */
  text?: PrintedWord[];
}

export interface PageOptions extends CallOptions {
  /** Which page of a PDF or a TIFF, or which frame of a GIF, counted from 1. A photo has only page 1. */
  page?: number | undefined;
}

export interface DecodeOptions extends PageOptions {
  /** Lets a long screenshot be up to 8192 pixels long, as the readers see its file. */
  keepLong?: boolean | undefined;
}

export interface Sample<Source = never> {
  picture: Picture | Source;
  /** What the picture shows. The placement alone is enough, and it need not be legal. */
  fen: string;
  corners?: Corners | Point[] | undefined;
}
