// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
interface WasmModule {
}


export interface ClassHandle {
  isAliasOf(other: ClassHandle): boolean;
  delete(): void;
  deleteLater(): this;
  isDeleted(): boolean;
  // @ts-ignore - If targeting lower than ESNext, this symbol might not exist.
  [Symbol.dispose](): void;
  clone(): this;
}
export type BoardNetworks = {
  locator: (inputs: Array<{ dims: readonly number[]; data: Float32Array }>) => Promise<Array<{ dims: readonly number[]; data: Float32Array }> | string>,
  squares: (inputs: Array<{ dims: readonly number[]; data: Float32Array }>) => Promise<Array<{ dims: readonly number[]; data: Float32Array }> | string>,
  diagram: (inputs: Array<{ dims: readonly number[]; data: Float32Array }>) => Promise<Array<{ dims: readonly number[]; data: Float32Array }> | string>,
  coordinates: (inputs: Array<{ dims: readonly number[]; data: Float32Array }>) => Promise<Array<{ dims: readonly number[]; data: Float32Array }> | string>,
  caption: (inputs: Array<{ dims: readonly number[]; data: Float32Array }>) => Promise<Array<{ dims: readonly number[]; data: Float32Array }> | string>
};

export type BoardOptions = {
  corners?: Corners | Point[] | undefined,
  turn?: 'w' | 'b' | undefined,
  set?: Float32Array | undefined,
  text?: Array<PrintedWord> | undefined,
  stageEnded?: ((stage: string) => void) | undefined
};

export interface Viewfinder extends ClassHandle {
  push(frame: { data: Uint8Array | Uint8ClampedArray; width: number; height: number }, timeMs: number | undefined, networks: BoardNetworks): Promise<{ value: ViewfinderState } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
}

export interface Calibration extends ClassHandle {
  finish(method: 'svm' | 'colour', pause: () => Promise<string | undefined>): Promise<{ value: SavedCamera } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
  add(picture: { data: Uint8Array | Uint8ClampedArray; width: number; height: number }, fen: string, corners?: Corners | Point[]): { value: undefined } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
}

export interface FixedCamera extends ClassHandle {
  readSquares(frame: { data: Uint8Array | Uint8ClampedArray; width: number; height: number }): { value: SquaresReading } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
}

export type RecorderNetworks = {
  locator: (inputs: Array<{ dims: readonly number[]; data: Float32Array }>) => Promise<Array<{ dims: readonly number[]; data: Float32Array }> | string>,
  squares: (inputs: Array<{ dims: readonly number[]; data: Float32Array }>) => Promise<Array<{ dims: readonly number[]; data: Float32Array }> | string>,
  coordinates: (inputs: Array<{ dims: readonly number[]; data: Float32Array }>) => Promise<Array<{ dims: readonly number[]; data: Float32Array }> | string>
};

export interface Recorder extends ClassHandle {
  accept(): { value: Recording } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  current(): { value: Recording } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  save(): { value: SavedGame } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  cache(): { value: Uint8Array } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  correct(part: number, ply: number, san: string | null): { value: Recording } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  setUp(setup: RecorderSetup): { value: undefined } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  push(frame: { data: Uint8Array | Uint8ClampedArray; width: number; height: number }, timeMs: number | undefined, networks: RecorderNetworks): Promise<{ value: Recording } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
}

export type SheetNetworks = {
  finder: (inputs: Array<{ dims: readonly number[]; data: Float32Array }>) => Promise<Array<{ dims: readonly number[]; data: Float32Array }> | string>,
  recogniser: (inputs: Array<{ dims: readonly number[]; data: Float32Array }>) => Promise<Array<{ dims: readonly number[]; data: Float32Array }> | string>
};

export type Page = {
  table: Array<[Point, Point, Point, Point]>,
  cells: Array<PageCell>,
  blocks: Array<PageBlock>,
  result: '1-0' | '0-1' | '1/2-1/2' | null
};

export type SheetGroup = {
  pages: Array<number>,
  otherCopy: Array<number>
};

export type ViewfinderState = {
  corners: Corners | null,
  board: BoardReading | null,
  isBoardInFrame: boolean,
  settled: boolean,
  advice: 'find-board' | 'show-whole-board' | 'come-closer' | 'tilt' | 'move-round' | 'hold-still' | null
};

export type StoredCells = {
  scores: [Uint8Array, Uint8Array],
  breaks: Array<number>,
  skipsPages: boolean,
  results: [Array<'1-0' | '0-1' | '1/2-1/2'>, Array<'1-0' | '0-1' | '1/2-1/2'>]
};

export type CellPlace = {
  copy: number,
  index: number
};

export type SheetCorrection = {
  ply: number,
  san: string | null,
  typed: boolean
};

export type NumberRange = {
  first: number,
  last: number
};

export type PageOrder = {
  cells: Array<OrderedCell>,
  breaks: Array<number>,
  numbers: NumberRange,
  skipped: Array<number>
};

export type PageBlock = {
  size: number,
  runsOff: boolean,
  numbers: NumberRange
};

export type OrderedCell = {
  page: number,
  index: number,
  unseen: boolean
};

export type Point = [ number, number ];

export type Corners = {
  a8: Point,
  h8: Point,
  h1: Point,
  a1: Point
};

export type SavedCamera = {
  corners: Corners,
  data: Uint8Array
};

export type RecorderSetup = {
  start: 'set-up' | 'given' | 'seen',
  camera?: SavedCamera | undefined,
  corners?: Corners | Point[] | undefined
};

export type Box = [ number, number, number, number ];

export type Candidate = {
  piece: string | null,
  probability: number
};

export type Specimen = {
  square: number,
  odds: [number, number, number, number, number, number, number, number, number, number, number, number, number],
  ink: number,
  isOnDark: boolean
};

export type Setup = {
  pieces: Record<string, string>,
  turn: 'w' | 'b',
  castling: string,
  chess960: boolean,
  enPassant: string | null,
  halfmoveClock: number,
  fullmoveNumber: number
};

export type PositionDescription = {
  fen: string,
  faults: Array<'white-king' | 'black-king' | 'wrong-side-in-check' | 'pawn-on-back-rank' | 'too-many-pieces'>,
  setup: Setup,
  possibleCastling: string
};

export type PgnMove = {
  san: string,
  marks: Array<'doubtful' | 'inferred'>,
  comment: string,
  elapsedMs?: number | undefined,
  clockMs?: number | undefined
};

export type StoredReview = {
  fen?: string | undefined,
  moves: Array<StoredMove>,
  corrections: Array<StoredCorrection>,
  replacedGames: Array<Array<StoredMove>>,
  languages: [Array<string>, Array<string>]
};

export type PilePage = {
  scores: Uint8Array,
  language?: string | undefined,
  fen?: string | undefined,
  moves: Array<string>,
  numbers: NumberRange
};

export type PgnGame = {
  startFen?: string | undefined,
  moves: Array<PgnMove>,
  comment: string
};

export type LegalMove = {
  san: string,
  uci: string,
  from: string,
  to: string
};

export type PlayedMove = {
  san: string,
  uci: string,
  from: string,
  to: string,
  fen: string,
  marks: Array<'doubtful' | 'inferred'>,
  comment: string,
  elapsedMs?: number | undefined,
  clockMs?: number | undefined
};

export type GameDescription = {
  startFen: string,
  fen: string,
  tags: Record<string, string>,
  moves: Array<PlayedMove>,
  comment: string,
  result: '1-0' | '0-1' | '1/2-1/2' | null,
  legalMoves: Array<LegalMove>
};

export type PrintedWord = {
  text: string,
  box: Box
};

export type PieceReading = {
  square: string,
  piece: string,
  box: Box,
  confidence: number
};

export type BoardReading = {
  fen: string,
  turnFrom: 'given' | 'check' | 'highlight' | 'mark' | 'caption' | 'assumed',
  label: string | null,
  corners: Corners,
  pieces: Array<PieceReading>,
  candidates: Record<string, Array<Candidate>>,
  doubtful: Array<string>,
  reliable: boolean,
  diagram: boolean,
  warnings: Array<'grid-uncertain' | 'board-cropped' | 'orientation-guessed' | 'sides-guessed' | 'illegal-position' | 'mirrored' | 'inverted' | 'covered' | 'views-differ'>
};

export type Lesson = {
  pixels: { data: Uint8Array | Uint8ClampedArray; width: number; height: number },
  corners: Corners,
  eye: [number, number, number],
  squares: string
};

export type OccupiedSquare = {
  square: string,
  box: Box
};

export type OccupancyReading = {
  squares: string,
  corners: Corners,
  pieces: Array<OccupiedSquare>,
  doubtful: Array<string>,
  warnings: Array<'grid-uncertain' | 'board-cropped' | 'orientation-guessed' | 'logo-not-found'>
};

export type SquaresReading = {
  squares: string,
  doubtful: Array<string>
};

export type SavedPly = {
  move: string,
  timeMs: number | null,
  doubtful: boolean,
  confirmed: boolean,
  contradicted: boolean
};

export type SavedGame = {
  startFen: string,
  doubtfulSquares: Array<string>,
  plies: Array<SavedPly>,
  replacedGames: Array<Array<SavedPly>>,
  over: boolean,
  setUpAgain: boolean,
  result: '1-0' | '0-1' | '1/2-1/2' | null,
  corners: Corners | null
};

export type FromTo = {
  from: string,
  to: string
};

export type RecordedPly = {
  san: string,
  from: string,
  to: string,
  fen: string,
  timeMs: number | null,
  confirmed: boolean
};

export type RecordedPart = {
  startFen: string,
  fen: string,
  plies: Array<RecordedPly>,
  doubtful: Array<number>,
  contradicted: Array<number>,
  endedBy: FromTo | null,
  comment: string
};

export type Recording = {
  parts: Array<RecordedPart>,
  pgn: string,
  state: 'following' | 'hidden' | 'lost',
  suggestion: Array<string>,
  illegal: FromTo | null,
  over: boolean,
  setUpAgain: boolean,
  result: '1-0' | '0-1' | '1/2-1/2' | null,
  warnings: Array<'mirrored' | 'king-queen-swapped' | 'start-uncertain'>,
  doubtfulSquares: Array<string>,
  corners: Corners | null
};

export type StoredMove = {
  san: string,
  confidence: number,
  alternatives: Array<string>
};

export type StoredCorrection = {
  ply: number,
  san: string | null,
  from: string
};

export type SheetFault = {
  warning: 'stopped-early' | 'moves-inferred' | 'no-moves' | 'copies-differ' | 'moves-missing' | 'illegal-move' | 'page-skipped',
  ply: number,
  cell: CellPlace,
  text: string
};

export type SheetMove = {
  san: string,
  from: string,
  to: string,
  fen: string,
  confidence: number,
  doubtFeatures: [number, number, number, number, number, number, number, number],
  alternatives: Array<string>,
  confirmed: boolean,
  sure: boolean,
  cell: CellPlace | null,
  text: string,
  spelling: string
};

export type SheetGame = {
  pgn: string,
  fen: string,
  moves: Array<SheetMove>,
  doubtful: Array<number>,
  dormant: Array<number>,
  warnings: Array<'stopped-early' | 'moves-inferred' | 'no-moves' | 'copies-differ' | 'moves-missing' | 'illegal-move' | 'page-skipped'>,
  faults: Array<SheetFault>,
  result: '1-0' | '0-1' | '1/2-1/2' | null,
  firstUnread: CellPlace | null,
  review: StoredReview
};

export type PageCell = {
  quad: [Point, Point, Point, Point],
  text: string,
  crop: Uint8Array,
  scores: Uint8Array
};

interface EmbindModule {
  Viewfinder: {};
  startViewfinder(options: BoardOptions): { value: Viewfinder } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  readBoard(views: Array<{ data: Uint8Array | Uint8ClampedArray; width: number; height: number }>, networks: BoardNetworks, options: BoardOptions): Promise<{ value: BoardReading } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
  readBoards(picture: { data: Uint8Array | Uint8ClampedArray; width: number; height: number }, networks: BoardNetworks, options: BoardOptions): Promise<{ value: Array<BoardReading> } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
  readBookPage(picture: { data: Uint8Array | Uint8ClampedArray; width: number; height: number }, networks: BoardNetworks, options: BoardOptions, otherPages: Array<Array<Specimen>>): Promise<{ value: Array<BoardReading> } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
  studyBookPage(picture: { data: Uint8Array | Uint8ClampedArray; width: number; height: number }, networks: BoardNetworks): Promise<{ value: Array<Array<Specimen>> } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
  fitSet(lessons: Array<Lesson>, squares: (inputs: Array<{ dims: readonly number[]; data: Float32Array }>) => Promise<Array<{ dims: readonly number[]; data: Float32Array }> | string>): Promise<{ value: Float32Array } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
  readOccupancy(picture: { data: Uint8Array | Uint8ClampedArray; width: number; height: number }, logo?: { data: Uint8Array | Uint8ClampedArray; width: number; height: number }, corners?: Corners | Point[]): { value: OccupancyReading } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  Calibration: {};
  FixedCamera: {};
  startCalibration(): { value: Calibration } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  Recorder: {};
  fitHandwriting(crops: Uint8Array, texts: Array<string>, recogniser: (inputs: Array<{ dims: readonly number[]; data: Float32Array }>) => Promise<Array<{ dims: readonly number[]; data: Float32Array }> | string>): Promise<{ value: Float32Array } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
  readPage(picture: { data: Uint8Array | Uint8ClampedArray; width: number; height: number }, networks: SheetNetworks, handwriting: Float32Array): Promise<{ value: Page } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
  groupPages(pile: Array<PilePage>, prior: Uint8Array, pause: () => Promise<string | undefined>): Promise<{ value: Array<SheetGroup> } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
  upgradeSnapshot(data: Uint8Array, plies: number): { value: SavedGame } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  openCamera(saved: SavedCamera): { value: FixedCamera } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  describeSetup(setup: Setup): { value: PositionDescription } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  startRecorder(prior: Uint8Array, fen?: string): { value: Recorder } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  readGame(review: StoredReview, cells: StoredCells, prior: Uint8Array, pause: () => Promise<string | undefined>, correction?: SheetCorrection, without?: 'ctc' | 'lexicon' | 'prior' | 'beam' | 'slips'): Promise<{ value: SheetGame } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
  orderPages(pages: Array<Page>, fen: string | undefined, language: string | undefined, prior: Uint8Array, pause: () => Promise<string | undefined>): Promise<{ value: PageOrder } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
  writePgn(game: PgnGame, tags: Record<string, string>): { value: string } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  describeGame(game: PgnGame, tags: Record<string, string>): { value: GameDescription } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  describeText(text: string): { value: PositionDescription } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  writeEpd(fen: string, operations: Record<string, string>): { value: string } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  rewritePgn(pgn: string, tags: Record<string, string>): { value: string } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  describePgn(pgn: string, tags: Record<string, string>): { value: GameDescription } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
  prepareLesson(picture: { data: Uint8Array | Uint8ClampedArray; width: number; height: number }, networks: BoardNetworks, fen: string, corners?: Corners | Point[]): Promise<{ value: Lesson } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] }>;
  resumeRecorder(prior: Uint8Array, game: SavedGame, cache: Uint8Array): { value: Recorder } | { code?: 'invalid-argument' | 'no-board' | 'no-scoresheet'; message: string; choices?: string[] };
}

export type MainModule = WasmModule & EmbindModule;
export default function MainModuleFactory (options?: unknown): Promise<MainModule>;
