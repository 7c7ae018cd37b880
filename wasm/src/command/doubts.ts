// What the commands say on standard error about a reading. It is empty where there is nothing to say.
import type {
  BoardReading,
  OccupancyReading,
  RecordedPart,
  Recording,
  Scoresheet,
  SheetWarning,
} from '../node/index.js';
import { partsOf } from './followed-game.js';

const mostMovesListed = 5;

interface Move {
  san: string;
  /** The position after the move. */
  fen: string;
}

function numbered({ san, fen }: Move): string {
  const [, turn, , , , number] = fen.split(' ');
  return turn === 'b' ? `${number}.${san}` : `${Number(number) - 1}...${san}`;
}

export function doubtfulMoves(moves: Move[], doubtful: number[]): string[] {
  return doubtful.flatMap((ply) => moves[ply] ?? []).map(numbered);
}

function listed(toCheck: string[], remarks: string[]): string {
  return [...(toCheck.length > 0 ? [`check ${toCheck.join(' ')}`] : []), ...remarks].join('; ');
}

export function boardDoubts({ fen, diagram, turnFrom, reliable, doubtful, warnings }: BoardReading): string {
  const toCheck = reliable || doubtful.length > 0 ? doubtful : ['the position'];
  // No photo of a real board shows whose move it is, so that goes without saying.
  const ofTurn =
    diagram && turnFrom === 'assumed' ? [`${fen.includes(' b ') ? 'Black' : 'White'} to move is assumed`] : [];
  return listed(toCheck, [...warnings, ...ofTurn]);
}

export function occupancyDoubts({ doubtful, warnings }: OccupancyReading): string {
  return listed(doubtful, warnings);
}

/** The number of the move that is to be played in a position. */
function nextNumber(fen: string): string {
  const [, turn, , , , number] = fen.split(' ');
  return turn === 'w' ? `${number}.` : `${number}...`;
}

function sheetWarning(warning: SheetWarning, { fen, moves, faults, skippedPages }: Scoresheet): string {
  if (warning === 'copies-differ') return `${warning} (the other copy is of another game, and was not used)`;
  if (warning === 'page-skipped') return `${warning} (page ${skippedPages.map((page) => page + 1).join(', ')})`;
  const places = faults
    .filter((fault) => fault.warning === warning)
    .map(({ ply, text }) => `${nextNumber(moves[ply - 1]?.fen ?? fen)}${text || '?'}`);
  return places.length > 0 ? `${warning} (${places.join(' ')})` : warning;
}

export function sheetDoubts(sheet: Scoresheet): string {
  const warnings = sheet.warnings.map((warning) => sheetWarning(warning, sheet));
  return listed(doubtfulMoves(sheet.moves, sheet.doubtful).slice(0, mostMovesListed), warnings);
}

const fromTo = ({ from, to }: { from: string; to: string }): string => `${from}-${to}`;

/** Those that ended a part, and the one that still stands on the board. */
export function illegalMoves(recording: Recording): string[] {
  const moves = [...partsOf(recording).map(({ endedBy }) => endedBy), recording.illegal];
  return [...new Set(moves.flatMap((move) => (move ? fromTo(move) : [])))];
}

function after({ plies }: RecordedPart): string {
  const last = plies.at(-1);
  return last ? `after ${numbered(last)}` : 'before its first move';
}

const warningsInWords: Record<Recording['warnings'][number], string> = {
  mirrored: 'the picture is mirrored, and the moves are the true ones',
  'king-queen-swapped': 'a king and queen were set up on the wrong squares',
  'start-uncertain': 'the first position is partly a guess',
};

function ending({ state, suggestion, illegal, result }: Recording, last: RecordedPart): string[] {
  // Pieces may be swept away once the game is decided.
  if (result) return [];
  if (state === 'hidden') return ['the board is hidden in the last frame'];
  if (state === 'following' || last.endedBy) return [];
  if (illegal) return [`illegal move ${fromTo(illegal)} ${after(last)}`];
  return [
    `lost the game ${after(last)}`,
    ...(suggestion.length > 0 ? [`it may have gone on ${suggestion.join(' ')}`] : []),
  ];
}

export function gameDoubts(recording: Recording): string {
  const parts = partsOf(recording);
  const { warnings, doubtfulSquares } = recording;
  const ofParts = parts.map((part, index) => {
    const illegal = part.endedBy ? [`illegal move ${fromTo(part.endedBy)} ${after(part)}`] : [];
    const end = index === parts.length - 1 ? ending(recording, part) : [];
    const doubts = listed(doubtfulMoves(part.plies, part.doubtful), [...illegal, ...end]);
    return index === 0 ? doubts : `play went on as part ${index + 1}${doubts && `: ${doubts}`}`;
  });
  const ofStart = [
    ...warnings.map((warning) => `${warning} (${warningsInWords[warning]})`),
    doubtfulSquares.length > 0 ? `check ${doubtfulSquares.join(' ')} in the first position` : '',
  ];
  return [...ofStart, ...ofParts].filter(Boolean).join('; ');
}
