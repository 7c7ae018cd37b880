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

export interface ReadBoardOptions {
  /** Skips the search for the board. Named corners fix the orientation too; four bare points do not. */
  corners?: Corners | Point[] | undefined;
  /** The side to move. Left out, it is White, unless Black is in check. */
  turn?: 'w' | 'b' | undefined;
  signal?: AbortSignal | undefined;
}

export interface PieceReading {
  /** Such as `e4`. */
  square: string;
  /** A FEN letter: upper case for White. */
  piece: string;
  box: Box;
  confidence: number;
}

export interface Candidate {
  /** A FEN letter, or null for an empty square. */
  piece: string | null;
  probability: number;
}

export interface BoardReading {
  /** Six fields. Castling is granted wherever king and rook are at home. */
  fen: string;
  corners: Corners;
  pieces: PieceReading[];
  count: number;
  /** For each of the 64 squares, likeliest first. */
  candidates: Record<string, Candidate[]>;
  /** Squares worth a look, worst first. */
  doubtful: string[];
  /** Whether placement and orientation can be used unchecked. */
  reliable: boolean;
  /** `grid-uncertain`, `board-cropped`, `orientation-guessed`, `illegal-position`. Later releases may add more. */
  warnings: string[];
}

/** Bytes of the WebAssembly and models that are being loaded. */
export interface Progress {
  loaded: number;
  total: number;
}

export interface ReaderOptions {
  /** A folder that holds a copy of this package's `wasm/dist/assets`. */
  assets?: string | URL | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** `Source` is what the platform accepts besides a `Picture`. */
export interface ReaderOf<Source> {
  readBoard(picture: Picture | Source, options?: ReadBoardOptions): Promise<BoardReading>;
  /** Loads now what the first reading would have to. */
  preload(what?: 'board', options?: { signal?: AbortSignal | undefined }): Promise<void>;
  /** Stops the worker. Calls that are still running, and later ones, reject. */
  dispose(): Promise<void>;
}
