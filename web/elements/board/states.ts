// The states that editing starts from.
import type { BoardReading, DecodedPicture, PositionDescription } from 'chesslens';
import { type BoardState, blank, type Photo, setUpWith, startPieces, withFen } from './position.js';
import { withReading } from './with-reading.js';

export const photoFrom = ({ blob, width, height, text }: DecodedPicture): Photo => ({
  blob,
  width,
  height,
  ...(text && { text }),
});

export const stateOfReading = (photo: Photo, reading: BoardReading): BoardState => ({
  position: withReading(blank, reading),
  photo,
});

export function stateOfScan(frame: Photo, reading: BoardReading): BoardState {
  const position = withReading(blank, reading);
  return { position: { ...position, sight: position.sight && { ...position.sight, scanned: true } }, photo: frame };
}

export const stateOfFen = (description: PositionDescription): BoardState => ({
  position: withFen(blank, description),
  photo: null,
});

export const startState: BoardState = { position: setUpWith(blank, startPieces), photo: null };
