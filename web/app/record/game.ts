// A recorded game as plain state, and what each frame and each edit makes of it.
import type { RecorderSnapshot, Recording, SettledPly } from 'chesslens';
import { moveNumber } from '../../elements/game/numbers.js';
import { titleOf } from '../../elements/game/tags.js';
import type { Draft } from '../store/items.js';
import type { GameRecord } from './record.js';

export interface Game {
  id: string;
  record: GameRecord;
  /** What the record's snapshot holds, or what later frames have made of that. */
  recording: Recording;
  /** Whether it is the one in the recorder. */
  isCurrent: boolean;
}

export const amended = (game: Game, change: Partial<GameRecord>): Game => ({
  ...game,
  record: { ...game.record, ...change },
});

/** A recorder cannot take a correction's mark back, so the record does. */
export function withUnsettled(recording: Recording, unsettled: GameRecord['unsettled']): Recording {
  const standing = unsettled.filter(({ ply, san }) => recording.moves[ply] === san);
  const reopened = standing.filter(({ doubtful }) => doubtful).map(({ ply }) => ply);
  return {
    ...recording,
    plies: recording.plies.map((played, index) =>
      standing.some(({ ply }) => ply === index) ? { ...played, confirmed: false } : played,
    ),
    doubtful: [...new Set([...recording.doubtful, ...reopened])].sort((a, b) => a - b),
  };
}

export function afterFrame(game: Game, recording: Recording): Game {
  const { unsettled, movingFrames, foundMs, timeMs } = game.record;
  const hasMoved = recording.moves.join() !== game.recording.moves.join();
  return amended(
    { ...game, recording: withUnsettled(recording, unsettled) },
    { movingFrames: movingFrames + Number(hasMoved), foundMs: foundMs ?? (recording.corners && timeMs) },
  );
}

export const ended = (game: Game): Game => amended(game, { active: false, endings: game.record.endings + 1 });

/** Ending the game stops the recording, or the next frame would bring back the moves that stand on the board. */
export function corrected(
  game: Game,
  { ply, san }: SettledPly,
  snapshot: RecorderSnapshot,
  recording: Recording,
): Game {
  const unsettled = game.record.unsettled.filter((other) => (san === null ? other.ply < ply : other.ply !== ply));
  return amended(
    { ...(san === null ? ended(game) : game), recording: withUnsettled(recording, unsettled) },
    { snapshot, unsettled, corrections: game.record.corrections + 1 },
  );
}

/** Such as "12… Nf6". */
export const moveName = ({ moves, startFen }: Recording, ply: number): string =>
  `${moveNumber(ply, startFen)} ${moves[ply]}`;

export function describeCorrection(
  { ply, san }: SettledPly,
  before: Recording,
  after: Recording,
): { label: string; drops: boolean } {
  if (san === null) {
    return { label: `Ended the game ${ply > 0 ? `after ${moveName(before, ply - 1)}` : 'at its start'}`, drops: true };
  }
  const drops = before.moves.some((move, index) => move !== after.moves[index]);
  if (ply === before.moves.length) {
    const more = after.moves.length > ply + 1 ? ' and the moves after it' : '';
    return { label: `Added ${moveName(after, ply)}${more}`, drops };
  }
  const isSame = before.moves[ply] === after.moves[ply];
  const name = moveName(before, ply);
  return { label: isSame ? `Confirmed ${name}` : `Changed ${name} to ${after.moves[ply]}`, drops };
}

/** Whether there is nothing in it that a player would miss. The date is filled in for them. */
export function isBlank({ record, recording }: Game): boolean {
  const { Date: _, ...typed } = record.tags;
  const hasMoves = recording.moves.length + recording.suggestion.length + record.corrections > 0;
  return !hasMoves && !Object.values(typed).some(Boolean);
}

export const titleOfGame = ({ record: { tags, source } }: Game): string =>
  titleOf(tags, source.kind === 'video' ? source.name : '');

export const isUnchecked = ({ state, doubtful }: Recording): boolean => state === 'lost' || doubtful.length > 0;

export function draftOf(game: Game, notation: string): Draft {
  const { id, record, recording, isCurrent } = game;
  return {
    id,
    kind: 'recording',
    title: titleOfGame(game),
    notation,
    fen: recording.fen,
    unfinished: record.active || isUnchecked(recording),
    current: isCurrent || undefined,
    data: record,
    files: [],
  };
}
