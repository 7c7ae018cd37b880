// Takes a scoresheet through the core, and keeps in its state what reading on needs.
import type { CellPlace, MainModule as Core, Page, SheetGame, SheetNetworks, StoredSheet } from '../../module/core.js';
import { ChesslensError, fromOutcome } from '../errors.js';
import { type Decoded, enlarged } from '../pictures.js';
import { type Pause, pausing } from '../runtime/pausing.js';
import { pack, unpack } from '../stored.js';
import type { Correction, ReadScoresheetOptions, Scoresheet } from '../types.js';
import { parseState, type SheetState, type StoredCopy } from './formats.js';
import { type HandwritingProfiles, handwritingProfiles } from './handwriting.js';

type DecoderPart = Parameters<Core['readGame']>[3];
type Quad = Page['table'][number];
type PageSource = () => Promise<Decoded>;
export type SheetOptions = Pick<ReadScoresheetOptions, 'language' | 'fen' | 'handwriting'>;

/** `readPage`, `readOn`, `gameOf` and `without` are there for measuring and fitting. */
export interface SheetEngine {
  read(copies: PageSource[][], options: SheetOptions, pause?: Pause): Promise<Scoresheet>;
  correct(state: unknown, correction: Correction, without?: DecoderPart): Promise<Scoresheet>;
  learn: HandwritingProfiles['learn'];
  readPage(picture: Decoded, weights?: Float32Array, pause?: Pause): Promise<Page>;
  readOn(state: SheetState, correction?: Correction, without?: DecoderPart): Promise<Scoresheet>;
  gameOf(state: SheetState): Promise<SheetGame>;
}

export function sheetEngine(core: Core, networks: SheetNetworks, prior: Uint8Array): SheetEngine {
  const { learn, weightsOf } = handwritingProfiles(core, networks);

  async function readPage(picture: Decoded, weights: Float32Array = new Float32Array(), pause?: Pause): Promise<Page> {
    const { table, cells } = fromOutcome(await core.readPage(picture.pixels, pausing(networks, pause), weights));
    const atFullSize = (quad: Quad) => quad.map((point) => enlarged(picture, point)) as Quad;
    return {
      table: table.map(atFullSize),
      cells: cells.map((cell) => ({ ...cell, quad: atFullSize(cell.quad) })),
    };
  }

  async function gameOf(state: SheetState, correction?: Correction, without?: DecoderPart): Promise<SheetGame> {
    const [own, other] = state.copies;
    const sheet: StoredSheet = {
      fen: state.fen,
      confirmed: state.moves.slice(0, state.confirmed),
      ended: state.ended,
      scores: await Promise.all([unpack(own.scores), unpack(other.scores)]),
      languages: [own.languages, other.languages],
    };
    const change = correction && { ...correction, moves: state.moves };
    return fromOutcome(core.readGame(sheet, prior, change, without));
  }

  async function readOn(state: SheetState, correction?: Correction, without?: DecoderPart): Promise<Scoresheet> {
    const { languages, ended, ...game } = await gameOf(state, correction, without);
    const cellAt = (place: CellPlace | null) => (place && state.copies[place.copy]?.cells[place.index]) ?? null;
    const next: SheetState = {
      ...state,
      fen: game.fen,
      moves: game.moves.map(({ san }) => san),
      confirmed: game.moves.filter(({ confirmed }) => confirmed).length,
      ended,
      copies: state.copies.map((copy, index) => ({ ...copy, languages: languages[index] })) as SheetState['copies'],
      lessons: game.moves.flatMap(({ cell, spelling }) => (cell?.copy === 0 ? [[cell.index, spelling]] : [])),
    };
    return {
      ...game,
      language: languages[0][0] as string,
      moves: game.moves.map(({ spelling: _, doubtFeatures: __, ...move }) => ({
        ...move,
        cell: structuredClone(cellAt(move.cell)),
      })),
      firstUnread: structuredClone(cellAt(game.firstUnread)),
      state: next,
    };
  }

  async function read(
    [own = [], other = []]: PageSource[][],
    { language, fen, handwriting }: SheetOptions,
    pause?: Pause,
  ) {
    const readCopy = async (pages: PageSource[], first: number, languages: string[], weights?: Float32Array) => {
      const cells = [];
      for (const [index, decode] of pages.entries()) {
        try {
          const page = await readPage(await decode(), weights, pause);
          cells.push(...page.cells.map((cell) => ({ ...cell, page: first + index })));
        } catch (error) {
          if (!(error instanceof ChesslensError) || own.length + other.length === 1) throw error;
          throw new ChesslensError(
            error.code,
            `Page ${index + 1}${first ? ' of the other copy' : ''}: ${error.message}`,
          );
        }
      }
      const scores = await pack(cells.map((cell) => cell.scores));
      const stored: StoredCopy = { cells: cells.map(({ page, quad }) => ({ page, quad })), scores, languages };
      return { stored, crops: cells.map(({ crop }) => crop) };
    };
    const ownCopy = await readCopy(
      own,
      0,
      language === undefined ? [] : [language],
      await weightsOf(handwriting, pause),
    );
    const copies: SheetState['copies'] = [ownCopy.stored, (await readCopy(other, own.length, [])).stored];
    await pause?.();
    return readOn({
      version: 1,
      fen,
      moves: [],
      confirmed: 0,
      ended: false,
      copies,
      crops: await pack(ownCopy.crops),
      lessons: [],
    });
  }

  return {
    read,
    correct: (state, correction, without) => readOn(parseState(state), correction, without),
    learn,
    readPage,
    readOn,
    gameOf,
  };
}
