import type {
  CalibrateCameraOptions,
  CameraProfile,
  OccupancyReading,
  ReadOccupancyOptions,
  RecorderOf,
  RecordGameOptions,
  Sample,
  SquaresReading,
} from './camera/types.js';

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

/** What the readers see of a picture, or of one page of a PDF. */
export interface DecodedPicture {
  /** An upright sRGB JPEG of at most 2048 pixels a side, with none of the original's metadata. */
  blob: Blob;
  /** The size of `blob`. A reading of `blob` has its points in these pixels. */
  width: number;
  height: number;
  /** A reading of the original has its points in these pixels. */
  fullSize: { width: number; height: number };
}

export interface PageOptions extends CallOptions {
  /** Which page of a PDF, counted from 1. Any other picture has only page 1. */
  page?: number | undefined;
}

export interface ReadBoardsOptions extends PageOptions {
  /** The side to move. Left out, it is White, unless Black is in check. */
  turn?: 'w' | 'b' | undefined;
  /** What `learnSet` gave for the set in the picture. A diagram is read without it. */
  set?: SetProfile | undefined;
}

export interface ReadBoardOptions extends ReadBoardsOptions {
  /** Skips the search for the board. Named corners fix the orientation too; four bare points do not. */
  corners?: Corners | Point[] | undefined;
}

/** Versioned JSON, to be stored and handed back as it is. It holds the pictures that it was learned from. */
export interface SetProfile {
  version: number;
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
  /** True for a screenshot or a printed diagram, and false for a photo of a real set. */
  diagram: boolean;
  corners: Corners;
  pieces: PieceReading[];
  count: number;
  /** For each of the 64 squares, likeliest first. */
  candidates: Record<string, Candidate[]>;
  /** Squares worth a look, worst first. */
  doubtful: string[];
  /** Whether placement and orientation can be used unchecked. */
  reliable: boolean;
  /** `grid-uncertain`, `board-cropped`, `orientation-guessed`, `sides-guessed`, `illegal-position`. Later releases may add more. */
  warnings: string[];
}

export interface PositionCheck {
  /** Six fields. Castling and en passant are kept only where the pieces allow them. */
  fen: string;
  /**
   * Empty if the position is legal. `white-king`, `black-king`, `pawn-on-back-rank`, `too-many-pieces`,
   * `wrong-side-in-check`. Later releases may add more.
   */
  faults: string[];
}

/** Versioned JSON, to be stored and handed back as it is. */
export interface Handwriting {
  version: number;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
}

export interface ReadScoresheetOptions<Source = never> extends CallOptions {
  /** The language of the piece letters, as an ISO 639-1 code. Left out, it is detected. */
  language?: string | undefined;
  /** The opponent's sheet of the same game, in any language. */
  otherCopy?: Picture | Source | (Picture | Source)[] | undefined;
  /** What `learnHandwriting` gave for the hand on `pages`. */
  handwriting?: Handwriting | undefined;
  /** The position before the first cell. */
  fen?: string | undefined;
}

export interface SheetCell {
  /** From 0. The pages of `otherCopy` are numbered after the player's own. */
  page: number;
  /** Top left, top right, bottom right and bottom left, as the writing stands. */
  quad: Point[];
}

export interface SheetMove {
  /** Always in English. */
  san: string;
  from: string;
  to: string;
  /** The position after the move. */
  fen: string;
  /** That the move is right, if those before it are. */
  confidence: number;
  /** Other legal moves, likeliest first. */
  alternatives: string[];
  confirmed: boolean;
  /** Null for a move that was not read, but inferred or given. */
  cell: SheetCell | null;
  /** What the cell seems to say, whatever the rules allow. */
  text: string;
}

export interface Scoresheet {
  pgn: string;
  /** Of languages that share their piece letters, the commonest. */
  language: string;
  /** The position before the first move. */
  fen: string;
  moves: SheetMove[];
  /** Plies worth a look, from 0, worst first. */
  doubtful: number[];
  /** `stopped-early`, `moves-inferred`, `no-moves`. Later releases may add more. */
  warnings: string[];
  /** After `stopped-early`, the first cell that is not in the game. */
  firstUnread: SheetCell | null;
  /** Opaque, versioned JSON: what `correctScoresheet` and `learnHandwriting` need. */
  state: unknown;
}

export interface Correction extends CallOptions {
  /** From 0. The number of moves appends one. */
  ply: number;
  /** In any spelling, with English letters or the sheet's own. Null ends the game before this ply. */
  san: string | null;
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
  /** Reads a photo, a screenshot or a printed diagram. Of several boards, it gives the most prominent. */
  readBoard(picture: Picture | Source, options?: ReadBoardOptions): Promise<BoardReading>;
  /** Every board in the picture, in reading order. The list is empty if there is none. */
  readBoards(picture: Picture | Source, options?: ReadBoardsOptions): Promise<BoardReading[]>;
  /** Learns a chess set from pictures with known positions. One of the start position is enough to begin. */
  learnSet(
    samples: Sample<Source> | Sample<Source>[],
    previous?: SetProfile,
    options?: CallOptions,
  ): Promise<SetProfile>;
  /** The pages of one game, in order. */
  readScoresheet(
    pages: Picture | Source | (Picture | Source)[],
    options?: ReadScoresheetOptions<Source>,
  ): Promise<Scoresheet>;
  /** Confirms the plies before `ply`, sets that one, and reads on. The sheet that is passed in stays as it is. */
  correctScoresheet(sheet: Pick<Scoresheet, 'state'>, correction: Correction): Promise<Scoresheet>;
  /** Learns from every move of these sheets, so check them first. */
  learnHandwriting(
    confirmedSheets: Pick<Scoresheet, 'state'> | Pick<Scoresheet, 'state'>[],
    previous?: Handwriting,
    options?: CallOptions,
  ): Promise<Handwriting>;
  /** Which squares hold a white or a black piece. It needs no model. */
  readOccupancy(picture: Picture | Source, options?: ReadOccupancyOptions<Source>): Promise<OccupancyReading>;
  /** Learns a fixed camera's view of one board and set. One picture of the start position is enough to begin. */
  calibrateCamera(samples: Sample<Source> | Sample<Source>[], options?: CalibrateCameraOptions): Promise<CameraProfile>;
  readSquares(frame: Picture | Source, profile: CameraProfile, options?: CallOptions): Promise<SquaresReading>;
  /** Starts to follow a game through a fixed camera's frames. Dispose of the recorder afterwards. */
  recordGame(options?: RecordGameOptions): Promise<RecorderOf<Source>>;
  /** Tidies a FEN, such as a reading after an edit, and says what the rules have against it. */
  checkPosition(fen: string, options?: CallOptions): Promise<PositionCheck>;
  /** Turns any supported file into JPEGs that a page can show, store and read: one, or one for each page of a PDF. */
  decodePictures(file: Picture | Source, options?: PageOptions): Promise<DecodedPicture[]>;
  /** How many pages a PDF has, without drawing any. Any other picture has 1. */
  countPages(file: Picture | Source, options?: CallOptions): Promise<number>;
  /** Loads now what the first reading would have to. `occupancy` also serves `calibrateCamera` and `readSquares`. */
  preload(what?: 'board' | 'scoresheet' | 'occupancy' | 'recorder', options?: CallOptions): Promise<void>;
  /** Stops the worker and its recorders. Calls that are still running, and later ones, reject. */
  dispose(): Promise<void>;
}
