// What bindings/ exports.
import type { OccupancyReading, Recording, SquaresReading } from '../src/camera/types.js';
import type { Outcome } from '../src/errors.js';
import type { BoardReading, Corners, Pixels, Point, ReadBoardOptions, SheetMove } from '../src/types.js';

export interface CoreTensor {
  dims: readonly number[];
  data: Float32Array;
}

/**
 * The inputs are views of the module's memory. A rejection would leave the core waiting for ever, so a failure resolves
 * to its message.
 */
export type CoreNetwork = (inputs: CoreTensor[]) => Promise<CoreTensor[] | string>;

export type CoreBoardNetworks = Record<'locator' | 'squares' | 'diagram' | 'coordinates', CoreNetwork>;

export interface CoreLesson {
  corners: Corners;
  eye: [number, number, number];
  /** 64 letters from a8. */
  squares: string;
}

export interface CoreBoardOptions extends Omit<ReadBoardOptions, 'signal' | 'set'> {
  set?: Float32Array | undefined;
  stageEnded?: (stage: string) => void;
}

export interface CorePage {
  table: Point[][];
  /** The part of the table that is written in. */
  cells: { quad: Point[]; text: string; crop: Uint8Array; scores: Uint8Array }[];
}

/** Each list has the player's own copy and then the opponent's, which may have no cells. */
export interface CoreSheet {
  fen: string | undefined;
  confirmed: string[];
  ended: boolean;
  scores: Uint8Array[];
  languages: string[][];
}

export type DecoderPart = 'ctc' | 'lexicon' | 'prior' | 'beam' | 'slips';
export type CellPlace = { copy: number; index: number } | null;

export interface CoreGame {
  pgn: string;
  fen: string;
  moves: (Omit<SheetMove, 'cell'> & { cell: CellPlace; spelling: string })[];
  doubtful: number[];
  warnings: string[];
  firstUnread: CellPlace;
  languages: string[][];
  ended: boolean;
}

/** An object in the module's memory. In all that follow, corners are in shares of the frame's width and height. */
interface Handle {
  delete(): void;
}

export interface CoreCalibration extends Handle {
  add(picture: Pixels, fen: string, corners: Corners | Point[] | undefined): Outcome<undefined>;
  /** The corners are those of the last sample. */
  finish(method: 'svm' | 'colour'): Outcome<{ corners: Corners; data: Uint8Array }>;
}

export interface CoreCamera extends Handle {
  readSquares(frame: Pixels): Outcome<SquaresReading>;
}

export interface CoreRecorder extends Handle {
  push(frame: Pixels, timeMs: number | undefined): Outcome<Recording>;
  correct(ply: number, san: string | null): Outcome<Recording>;
  current(): Outcome<Recording>;
  save(): Uint8Array;
}

export type CoreFault = 'white-king' | 'black-king' | 'wrong-side-in-check' | 'pawn-on-back-rank' | 'too-many-pieces';

export interface Core {
  checkPosition(fen: string): Outcome<{ fen: string; faults: CoreFault[] }>;
  readOccupancy(
    picture: Pixels,
    logo: Pixels | undefined,
    corners: Corners | Point[] | undefined,
  ): Outcome<OccupancyReading>;
  startCalibration(): CoreCalibration;
  openCamera(data: Uint8Array, corners: Corners): Outcome<CoreCamera>;
  /** The recorder copies what it needs of the camera. `prior` is moves.bin. */
  startRecorder(
    prior: Uint8Array,
    options: { camera?: CoreCamera | undefined; corners?: Corners | Point[] | undefined; fen?: string | undefined },
  ): Outcome<CoreRecorder>;
  resumeRecorder(prior: Uint8Array, saved: Uint8Array): Outcome<CoreRecorder>;
  readBoard(picture: Pixels, networks: CoreBoardNetworks, options: CoreBoardOptions): Promise<Outcome<BoardReading>>;
  readBoards(picture: Pixels, networks: CoreBoardNetworks, options: CoreBoardOptions): Promise<Outcome<BoardReading[]>>;
  prepareLesson(
    picture: Pixels,
    networks: CoreBoardNetworks,
    label: { fen: string; corners?: Corners | Point[] | undefined },
  ): Promise<Outcome<CoreLesson & { pixels: Pixels }>>;
  fitSet(pictures: Pixels[], labels: CoreLesson[], squares: CoreNetwork): Promise<Outcome<Float32Array>>;
  readPage(
    picture: Pixels,
    networks: { finder: CoreNetwork; recogniser: CoreNetwork },
    hand: Float32Array,
  ): Promise<Outcome<CorePage>>;
  readGame(
    sheet: CoreSheet,
    prior: Uint8Array,
    options: { correction?: { moves: string[]; ply: number; san: string | null }; without?: DecoderPart | undefined },
  ): Promise<Outcome<CoreGame>>;
  fitHand(crops: Uint8Array, texts: string[], recogniser: CoreNetwork): Promise<Outcome<Float32Array>>;
}

export default function createCore(options: {
  wasmBinary: Uint8Array;
  locateFile: (name: string) => string;
}): Promise<Core>;
