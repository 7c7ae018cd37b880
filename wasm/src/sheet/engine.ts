// Takes a scoresheet through the core, and keeps in its state what reading on needs.
import type { CellPlace, MainModule as Core, Page, SheetGame, SheetNetworks } from '../../module/core.js';
import { fromOutcome } from '../errors.js';
import { type Decoded, enlarged } from '../pictures.js';
import { type Pause, pauseForCore, pausing } from '../runtime/pausing.js';
import { pack } from '../stored.js';
import type { Correction, ReadScoresheetOptions, Scoresheet, SheetFault, SheetGroup } from '../types.js';
import { readPages, scoresOf, storedCopy } from './copy.js';
import { latestStateVersion, parseState, type SheetState } from './formats.js';
import { type HandwritingProfiles, handwritingProfiles } from './handwriting.js';
import { upgradedState } from './upgrade.js';

type Quad = Page['table'][number];
type PageSource = () => Promise<Decoded>;
export type SheetOptions = Pick<ReadScoresheetOptions, 'language' | 'fen' | 'handwriting' | 'corrections'>;
type ReadSheet = Scoresheet & { state: SheetState };

interface Decoding {
  pause?: Pause | undefined;
  without?: Parameters<Core['readGame']>[5];
}

/** `readPage`, `readOn`, `gameOf` and `without` are there for measuring and fitting. */
export interface SheetEngine {
  read(copies: PageSource[][], options: SheetOptions, pause?: Pause): Promise<Scoresheet>;
  correct(state: unknown, correction: Correction, decoding?: Decoding): Promise<Scoresheet>;
  group(states: unknown[], pause?: Pause): Promise<SheetGroup[]>;
  learn(states: unknown[], previous: unknown, pause?: Pause): ReturnType<HandwritingProfiles['learn']>;
  readPage(picture: Decoded, weights?: Float32Array, pause?: Pause): Promise<Page>;
  readOn(state: SheetState, correction?: Correction, decoding?: Decoding): Promise<Scoresheet>;
  gameOf(state: SheetState): Promise<SheetGame>;
}

export function sheetEngine(core: Core, networks: SheetNetworks, prior: Uint8Array): SheetEngine {
  const { learn, weightsOf } = handwritingProfiles(core, networks);

  async function readPage(picture: Decoded, weights: Float32Array = new Float32Array(), pause?: Pause): Promise<Page> {
    const { table, cells, ...page } = fromOutcome(
      await core.readPage(picture.pixels, pausing(networks, pause), weights),
    );
    const atFullSize = (quad: Quad) => quad.map((point) => enlarged(picture, point)) as Quad;
    return {
      ...page,
      table: table.map(atFullSize),
      cells: cells.map((cell) => ({ ...cell, quad: atFullSize(cell.quad) })),
    };
  }

  async function gameOf(
    state: SheetState,
    correction?: Correction,
    { pause, without }: Decoding = {},
  ): Promise<SheetGame> {
    const {
      fen,
      moves,
      corrections,
      replacedGames,
      copies: [own, other],
    } = state;
    const outcome = await core.readGame(
      { fen, moves, corrections, replacedGames, languages: [own.languages, other.languages] },
      {
        scores: await Promise.all([scoresOf(own), scoresOf(other)]),
        breaks: own.breaks,
        skipsPages: state.skippedPages.length > 0,
        results: [own.results, other.results],
      },
      prior,
      pauseForCore(pause),
      correction && { ...correction, typed: correction.typed ?? false },
      without,
    );
    return fromOutcome(outcome);
  }

  async function readOn(state: SheetState, correction?: Correction, decoding?: Decoding): Promise<ReadSheet> {
    const {
      review: { languages, ...review },
      ...game
    } = await gameOf(state, correction, decoding);
    const cellAt = (place: CellPlace | null) => (place && state.copies[place.copy]?.cells[place.index]) ?? null;
    return {
      ...game,
      language: languages[0][0] as string,
      moves: game.moves.map(({ spelling, sure, doubtFeatures, ...move }) => ({
        ...move,
        cell: structuredClone(cellAt(move.cell)),
      })),
      faults: game.faults.map((fault) => ({ ...fault, cell: structuredClone(cellAt(fault.cell)) }) as SheetFault),
      skippedPages: [...state.skippedPages],
      firstUnread: structuredClone(cellAt(game.firstUnread)),
      // A move in force is named as the game has it now, since it may have come to take a piece or to need its file.
      corrections: review.corrections.map(({ ply, san }) => ({
        ply,
        san: game.moves[ply]?.confirmed ? game.moves[ply].san : san,
      })),
      ended: review.corrections.some(({ san }) => san === null),
      state: {
        ...state,
        ...review,
        copies: state.copies.map((copy, index) => ({ ...copy, languages: languages[index] })) as SheetState['copies'],
        lessons: game.moves.flatMap(({ sure, cell, spelling }) =>
          sure && cell?.copy === 0 ? [[cell.index, spelling]] : [],
        ),
      },
    };
  }

  async function open(stored: unknown, pause?: Pause): Promise<SheetState> {
    const state = parseState(stored);
    if (state.version === latestStateVersion) return state;
    const upgraded = await upgradedState(state, async (unread) => (await readOn(unread, undefined, { pause })).state);
    await pause?.();
    return upgraded;
  }

  async function read(
    [own = [], other = []]: PageSource[][],
    { language, fen, handwriting, corrections = [] }: SheetOptions,
    pause?: Pause,
  ) {
    const readCopy = async (sources: PageSource[], isOwn: boolean, letters?: string, weights?: Float32Array) => {
      const name = (index: number) => `Page ${index + 1}${isOwn ? '' : ' of the other copy'}`;
      const { pages, refusals } = await readPages(
        sources.map((decode) => async () => readPage(await decode(), weights, pause)),
        own.length + other.length > 1 ? name : undefined,
      );
      if (isOwn && refusals.length === pages.length) throw refusals[0];
      const order = fromOutcome(await core.orderPages(pages, fen, letters, prior, pauseForCore(pause)));
      const first = isOwn ? 0 : own.length;
      const stored = await storedCopy(pages, order, first, letters === undefined ? [] : [letters]);
      return { ...stored, skipped: order.skipped.map((page) => first + page) };
    };
    const ownCopy = await readCopy(own, true, language, await weightsOf(handwriting, pause));
    const otherCopy = await readCopy(other, false);
    await pause?.();
    const unread: SheetState = {
      version: latestStateVersion,
      fen,
      moves: [],
      corrections: corrections.map((correction) => ({ ...correction, from: '' })),
      replacedGames: [],
      copies: [ownCopy.copy, otherCopy.copy],
      // A blank form alone has `no-moves`.
      skippedPages: own.length + other.length > 1 ? [...ownCopy.skipped, ...otherCopy.skipped] : [],
      crops: await pack(ownCopy.crops),
      lessons: [],
    };
    return readOn(unread, undefined, { pause });
  }

  async function group(stored: unknown[], pause?: Pause): Promise<SheetGroup[]> {
    const pile = [];
    for (const state of stored) {
      const { fen, moves, copies } = await open(state, pause);
      const [own] = copies;
      pile.push({
        scores: await scoresOf(own),
        language: own.languages[0],
        fen,
        moves: moves.map(({ san }) => san),
        numbers: own.numbers,
      });
    }
    return fromOutcome(await core.groupPages(pile, prior, pauseForCore(pause)));
  }

  return {
    read,
    group,
    correct: async (stored, correction, decoding) => readOn(await open(stored, decoding?.pause), correction, decoding),
    async learn(stored, previous, pause) {
      const states = [];
      for (const state of stored) states.push(await open(state, pause));
      return learn(states, previous, pause);
    },
    readPage,
    readOn,
    gameOf,
  };
}
