import type { CallOptions } from './call.js';
import type { Box, Corners, Picture, Point } from './picture.js';

/** 64 of `.`, `w` and `b`, from a8 along the ranks to h1. */
export type Colours = string;

export interface ReadOccupancyOptions<Source = never> extends CallOptions {
  /** Skips the search for the board. Named corners fix the orientation too; four bare points do not. */
  corners?: Corners | Point[] | undefined;
  /** A crop of a mark that is printed beside a1. */
  logo?: Picture | Source | undefined;
}

/** Later releases may add more. */
export type OccupancyWarning = 'grid-uncertain' | 'board-cropped' | 'orientation-guessed' | 'logo-not-found';

export interface OccupancyReading {
  squares: Colours;
  corners: Corners;
  pieces: { square: string; box: Box }[];
  count: number;
  /** Squares worth a look, worst first. */
  doubtful: string[];
  warnings: OccupancyWarning[];
}

export interface CalibrateCameraOptions extends CallOptions {
  /** For the samples that have none of their own. Left out, the board is searched for. */
  corners?: Corners | Point[] | undefined;
  /** Left out, it is `svm`. */
  method?: 'svm' | 'colour' | undefined;
}

/** Versioned JSON, to be stored and handed back as it is. */
export interface CameraProfile {
  version: number;
  method: 'svm' | 'colour';
  /** The width and height of the picture that `corners` are in. Frames may be any size of the same shape. */
  size: [width: number, height: number];
  corners: Corners;
}

export interface SquaresReading {
  squares: Colours;
  /** Squares worth a look, worst first. */
  doubtful: string[];
}
