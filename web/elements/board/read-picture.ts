// From a file to a position with its photo.
import { ChesslensError, type DecodedPicture, type PageOptions, type Reader } from 'chesslens';
import type { BoardState, Photo } from './position.js';
import { photoFrom, stateOfReading } from './states.js';

/** It holds the picture, on which the player can place the corners. */
export class BoardNotFound extends Error {
  readonly photo: Photo;

  constructor(cause: Error, photo: Photo) {
    super(cause.message, { cause });
    this.photo = photo;
  }
}

export async function readPicture(reader: Reader, file: Blob, { page, signal }: PageOptions = {}): Promise<BoardState> {
  const [picture] = await reader.decodePictures(file, { page, signal, keepLong: true });
  const photo = photoFrom(picture as DecodedPicture);
  try {
    return stateOfReading(photo, await reader.readBoard(photo.blob, { text: photo.text, signal }));
  } catch (error) {
    throw error instanceof ChesslensError && error.code === 'no-board' ? new BoardNotFound(error, photo) : error;
  }
}
