// What bindings/ exports.
import type { Outcome } from '../src/errors.js';
import type { BoardReading, Pixels, Point, ReadBoardOptions, SheetMove } from '../src/types.js';

export interface CoreTensor {
  dims: readonly number[];
  data: Float32Array;
}

/**
 * The inputs are views of the module's memory. A rejection would leave the core waiting for ever, so a failure resolves
 * to its message.
 */
export type CoreNetwork = (inputs: CoreTensor[]) => Promise<CoreTensor[] | string>;

export interface CoreBoardOptions extends Omit<ReadBoardOptions, 'signal'> {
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

export interface Core {
  readBoard(
    picture: Pixels,
    networks: { locator: CoreNetwork; squares: CoreNetwork },
    options: CoreBoardOptions,
  ): Promise<Outcome<BoardReading>>;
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
