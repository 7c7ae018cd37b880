import type {
  BoardReading,
  BookPage,
  ReadBoardOptions,
  ReadBoardsOptions,
  ReadBookOptions,
  SetProfile,
} from './board.js';
import type { AbortOptions, CallOptions } from './call.js';
import type {
  CalibrateCameraOptions,
  CameraProfile,
  OccupancyReading,
  ReadOccupancyOptions,
  SquaresReading,
} from './camera.js';
import type {
  Correction,
  GameDescription,
  GivenPosition,
  PgnGame,
  PositionCheck,
  PositionDescription,
  WriteEpdOptions,
  WrittenGame,
} from './notation.js';
import type { DecodedPicture, DecodeOptions, Picture, Sample } from './picture.js';
import type { RecorderOf, RecordGameOptions } from './recorder.js';
import type { Handwriting, ReadScoresheetOptions, Scoresheet, SheetGroup } from './sheet.js';
import type { ViewfinderOf, ViewfinderOptions } from './viewfinder.js';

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
  /**
   * Reads a photo, a screenshot or a printed diagram. Of several boards, it gives the most prominent.
   * A list is of views of one position, which are read together. Corners and boxes are the first one's.
   */
  readBoard(
    picture: Picture | Source | readonly (Picture | Source)[],
    options?: ReadBoardOptions,
  ): Promise<BoardReading>;
  /** Starts to read one position from a moving camera's frames. Dispose of the viewfinder afterwards. */
  startViewfinder(options?: ViewfinderOptions): Promise<ViewfinderOf<Source>>;
  /** Every board in the picture, in reading order. The list is empty if there is none. */
  readBoards(picture: Picture | Source, options?: ReadBoardsOptions): Promise<BoardReading[]>;
  /** Every page in turn, with its boards in the book's own order. A page is read when the loop asks for it. */
  readBook(file: Picture | Source, options?: ReadBookOptions): AsyncIterable<BookPage>;
  /** Learns a chess set from pictures with known positions. One of the start position is enough to begin. */
  learnSet(
    samples: Sample<Source> | Sample<Source>[],
    previous?: SetProfile,
    options?: CallOptions,
  ): Promise<SetProfile>;
  /** The pages of one game, in any order. */
  readScoresheet(
    pages: Picture | Source | (Picture | Source)[],
    options?: ReadScoresheetOptions<Source>,
  ): Promise<Scoresheet>;
  /** Settles one ply, and reads on. The plies before it keep their moves and doubts. It returns a new sheet. */
  correctScoresheet(sheet: Pick<Scoresheet, 'state'>, correction: Correction): Promise<Scoresheet>;
  /** Proposes which pages of a pile make one game. Each sheet is the reading of one page alone. */
  groupScoresheets(sheets: Pick<Scoresheet, 'state'>[], options?: CallOptions): Promise<SheetGroup[]>;
  /** Learns from the moves of these sheets that are settled, or sure. */
  learnHandwriting(
    sheets: Pick<Scoresheet, 'state'> | Pick<Scoresheet, 'state'>[],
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
  checkPosition(position: GivenPosition, options?: AbortOptions): Promise<PositionCheck>;
  /** The same, with the fields that an editor needs. */
  describePosition(position: GivenPosition, options?: AbortOptions): Promise<PositionDescription>;
  writeEpd(position: GivenPosition, options?: WriteEpdOptions): Promise<string>;
  /** Plays through one game, given as a pasted PGN or by its moves, and says what can be played next. */
  describeGame(game: string | PgnGame | WrittenGame, options?: AbortOptions): Promise<GameDescription>;
  /** One game, with its tags, comments, marks and times. `pgnFile` makes a file of it. */
  writePgn(game: PgnGame | WrittenGame, options?: AbortOptions): Promise<string>;
  /** Turns any supported file into JPEGs that a page can show, store and read: one, or one for each page. */
  decodePictures(file: Picture | Source, options?: DecodeOptions): Promise<DecodedPicture[]>;
  /** How many pages or frames a file has, without drawing any. A photo has 1. */
  countPages(file: Picture | Source, options?: CallOptions): Promise<number>;
  /**
   * Loads now what the first reading would have to. `photo` is the part of `board` that every photo of a real set needs.
   * `occupancy` also serves `calibrateCamera` and `readSquares`.
   */
  preload(what?: 'board' | 'photo' | 'scoresheet' | 'occupancy' | 'recorder', options?: AbortOptions): Promise<void>;
  /** Stops the worker and its recorders. Calls that are still running, and later ones, reject. */
  dispose(): Promise<void>;
}
