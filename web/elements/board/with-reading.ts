// What a reading makes of a position, and what of the player's work outlives it.
import type { BoardReading, Corners } from 'chesslens';
import { piecesIn, squareNames } from '../diagram/squares.js';
import { inOtherColour, inOtherColours, isWhite, rotated } from './orientation.js';
import { distance, middleOf, staysPut } from './perspective.js';
import { areSidesGuessed, type EditedPosition, piecesBy, type Reading } from './position.js';

const clearKind = 0.98;

/** Guessed sides put every piece in doubt. That is one question, so a piece whose kind is clear is not asked about. */
export function doubtsToAsk({ doubtful, candidates, warnings }: BoardReading): string[] {
  if (!warnings.includes('sides-guessed')) return doubtful;
  return doubtful.filter((square) => {
    const list = candidates[square] ?? [];
    const kind = list[0]?.piece?.toLowerCase();
    const ofKind = list.filter(({ piece }) => kind && piece?.toLowerCase() === kind);
    return ofKind.reduce((sum, { probability }) => sum + probability, 0) < clearKind;
  });
}

/** Whether the player's work or a scan rests on the guess of which colour plays White, or the player has overruled it. */
const keepsColours = (position: EditedPosition) =>
  areSidesGuessed(position) &&
  (position.chosen.orientation || position.checked.length > 0 || Boolean(position.sight?.scanned));

const isOrientedByScan = ({ sight }: EditedPosition) =>
  Boolean(sight?.scanned && !sight.warnings.includes('orientation-guessed'));

/** A wrong grid often brings a wrong a1, so the reader chooses anew unless the player's work or a scan rests on it. */
export const keepsOrientation = (position: EditedPosition): boolean =>
  position.chosen.orientation || keepsColours(position) || isOrientedByScan(position);

const least = <Value>(values: readonly Value[], cost: (value: Value) => number) =>
  values.reduce((best, value) => (cost(value) < cost(best) ? value : best));

/** The position, turned so that its corners have the names that the nearest of `corners` have. */
function turnedTo(position: EditedPosition, corners: Corners): EditedPosition {
  const turns = [position];
  while (turns.length < 4) turns.push(rotated(turns.at(-1) as EditedPosition));
  const names = Object.keys(corners) as (keyof Corners)[];
  const misfit = ({ sight }: EditedPosition) =>
    names.reduce((sum, name) => sum + (sight ? distance(sight.corners[name], corners[name]) : 0), 0);
  return { ...least(turns, misfit), chosen: position.chosen };
}

/** Whether most pieces have the other colour than what stood at their place in the photo had. */
function hasOtherColours({ pieces, corners }: BoardReading, before: Reading): boolean {
  const middles = squareNames.map((square) => ({ square, middle: middleOf(square, before.corners) }));
  const votes = pieces.map(({ square, piece }): number => {
    const place = middleOf(square, corners);
    const was = before.candidates[least(middles, ({ middle }) => distance(middle, place)).square]?.[0]?.piece;
    if (!was) return 0;
    return isWhite(was) === isWhite(piece) ? -1 : 1;
  });
  return votes.reduce((sum, vote) => sum + vote, 0) > 0;
}

/**
 * A scan saw more than the one frame that was kept, so the squares that it was sure of outlive a new reading. Where that
 * is sure of something else, the player is asked.
 */
function withScan(position: EditedPosition, scan: Reading): EditedPosition {
  const sight = position.sight as Reading;
  const scanned = (square: string) => scan.candidates[square]?.[0]?.piece ?? undefined;
  const sure = squareNames.filter(
    (square) => !scan.doubtful.includes(square) && staysPut(square, scan.corners, sight.corners),
  );
  const kept = sure.filter((square) => !position.checked.includes(square));
  const changed = kept.filter((square) => scanned(square) !== position.pieces[square]);
  const disputed = changed.filter((square) => !sight.doubtful.includes(square));
  const undisputed = sure.filter((square) => !disputed.includes(square));
  const only = <Value>(squares: string[], bySquare: Record<string, Value>) =>
    Object.fromEntries(Object.entries(bySquare).filter(([square]) => squares.includes(square)));
  return {
    ...position,
    pieces: piecesBy((square) => (kept.includes(square) ? scanned(square) : position.pieces[square])),
    sight: {
      ...sight,
      boxes: { ...only(changed, scan.boxes), ...sight.boxes },
      candidates: { ...sight.candidates, ...only(undisputed, scan.candidates) },
      doubtful: [...disputed, ...sight.doubtful.filter((square) => !sure.includes(square))],
      reliable: sight.reliable && disputed.length === 0,
      // A grid that was moved by a square or more leaves nothing of the scan.
      ...(sure.length > 0 && { scanned: true }),
    },
  };
}

/** The player's word on a square outlives a new reading, unless the square now lies elsewhere in the photo. */
export function withReading(edited: EditedPosition, reading: BoardReading): EditedPosition {
  const { diagram, corners, candidates, reliable, turnFrom, label } = reading;
  const position = turnedTo(edited, corners);
  const before = position.sight;
  const checked = position.checked.filter((square) => before && staysPut(square, before.corners, corners));
  const isSwapped = before !== null && keepsColours(edited) && hasOtherColours(reading, before);
  const read = piecesIn(reading.fen);
  const readOn = (square: string) => (isSwapped ? inOtherColour(read[square] ?? '') : read[square]);
  // Legality is judged anew after each edit.
  const warnings = reading.warnings.filter((code) => code !== 'illegal-position');
  const [, readTurn, , enPassant = '-'] = reading.fen.split(' ');
  const turn = position.chosen.turn || isSwapped ? position.turn : readTurn === 'b' ? 'b' : 'w';
  const reread: EditedPosition = {
    ...position,
    pieces: piecesBy((square) => (checked.includes(square) ? position.pieces[square] : readOn(square))),
    turn,
    enPassant: turn === readTurn && !isSwapped ? enPassant : '-',
    checked,
    sight: {
      diagram,
      corners,
      boxes: Object.fromEntries(reading.pieces.map(({ square, box }) => [square, box])),
      candidates: isSwapped ? inOtherColours(candidates) : candidates,
      doubtful: doubtsToAsk(reading),
      warnings: keepsColours(edited) ? [...new Set([...warnings, 'sides-guessed'])] : warnings,
      reliable: reliable && !keepsColours(edited),
      turnFrom: isSwapped ? 'assumed' : turnFrom,
      label,
    },
  };
  return before?.scanned ? withScan(reread, before) : reread;
}
