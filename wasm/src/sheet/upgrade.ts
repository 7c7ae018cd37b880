// Opens a sheet's state of version 1, in which all the moves up to the latest correction counted as confirmed.
import { type FirstSheetState, latestStateVersion, type SheetState } from './formats.js';

/**
 * It did not store how sure its other moves were, so `read` reads them again. The stored moves stay in any case, and are in
 * doubt from the first that the new reading does not have.
 */
export async function upgradedState(
  { moves, confirmed, ended, lessons, ...cells }: FirstSheetState,
  read: (unread: SheetState) => Promise<SheetState>,
): Promise<SheetState> {
  const settled = [...moves.slice(0, confirmed), ...(ended ? [null] : [])];
  const state = await read({
    ...cells,
    version: latestStateVersion,
    moves: [],
    corrections: settled.map((san, ply) => ({ ply, san, from: '' })),
    replacedGames: [],
    lessons: [],
  });
  const firstOther = moves.findIndex((san, ply) => san !== state.moves[ply]?.san);
  const agreed = state.moves.slice(0, firstOther < 0 ? moves.length : firstOther);
  const spellings = new Map(lessons);
  return {
    ...state,
    moves: moves.map((san, ply) => agreed[ply] ?? { san, confidence: 0, alternatives: [] }),
    lessons: state.lessons.filter(([cell, spelling]) => spellings.get(cell) === spelling),
  };
}
