// Between the scaled-down picture that the core reads, and the full-size one that callers count in.
import { mapCorners } from '../arguments.js';
import { type Decoded, enlarged } from '../pictures.js';
import type { Box, Corners, Point, PrintedWord } from '../types.js';

interface Found {
  corners: Corners;
  pieces: { box: Box }[];
}

export function scaledDown(
  { pixels, fullSize }: Decoded,
  corners: Corners | Point[] | undefined,
): Corners | Point[] | undefined {
  const [across, down] = [fullSize.width / pixels.width, fullSize.height / pixels.height];
  return corners && mapCorners(corners, ([x, y]): Point => [x / across, y / down]);
}

/** The caller's words, or else the file's own. */
export function wordsIn(
  { pixels, fullSize, text }: Decoded,
  given: PrintedWord[] | undefined,
): PrintedWord[] | undefined {
  const scale = pixels.width / fullSize.width;
  return given?.map((word) => ({ ...word, box: word.box.map((edge) => edge * scale) as Box })) ?? text;
}

export function atFullSize<Reading extends Found>(picture: Decoded, reading: Reading): Reading & { count: number } {
  return {
    ...reading,
    corners: mapCorners(reading.corners, (point) => enlarged(picture, point)),
    pieces: reading.pieces.map((piece) => ({ ...piece, box: enlarged(picture, piece.box) })),
    count: reading.pieces.length,
  };
}
