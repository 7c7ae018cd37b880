// What the recorder is doing, in a line.
import type { Recording } from 'chesslens';
import { clockTime, turnOf } from '../../elements/game/numbers.js';
import type { RecorderStatus } from './follow.js';
import { type Game, moveName } from './game.js';

/** A game is `elsewhere` while another window records it. */
export type Activity = RecorderStatus | 'starting' | 'stopped' | 'elsewhere';

export const hasFinishedVideo = ({ record: { source, timeMs, active } }: Game): boolean =>
  source.kind === 'video' && !active && timeMs >= source.durationMs;

const lastMove = (recording: Recording): string => moveName(recording, recording.moves.length - 1);

function standing(recording: Recording): string {
  const { moves, startFen } = recording;
  const toMove = `${turnOf(moves.length, startFen).isWhite ? 'White' : 'Black'} to move.`;
  if (moves.length === 0) return toMove;
  return `${lastMove(recording)}. ${moves.at(-1)?.endsWith('#') ? 'Checkmate.' : toMove}`;
}

function whileStopped(game: Game): [string, string] {
  const { source, timeMs } = game.record;
  const lost = game.recording.state === 'lost' ? 'The board had moved on from the last recorded move.' : undefined;
  if (hasFinishedVideo(game)) return ['End of the video', lost ?? 'Check the moves, and set the result.'];
  if (source.kind === 'camera') return ['Stopped', lost ?? standing(game.recording)];
  return ['Stopped', `Choose ${source.name} again to go on from ${clockTime(timeMs / 1000)}.`];
}

export function statusOf(activity: Activity, game: Game): [headline: string, detail: string] {
  const { recording } = game;
  switch (activity) {
    case 'starting':
      return ['Starting', 'Waiting for the first picture.'];
    case 'searching':
      return ['Looking for the board', 'Show all of it with a margin, from 45° or more above the table.'];
    case 'waiting':
      return ['Waiting for the start position', 'Set the pieces up, and keep hands and glare off the board.'];
    case 'following':
      return ['Recording', standing(recording)];
    case 'hidden':
      return ['The board is covered', 'Recording goes on once it is in view.'];
    case 'paused':
      return ['The camera is paused', 'Keep this page in front, and close other apps that use the camera.'];
    case 'lost':
      return recording.moves.length > 0
        ? [`Lost after ${lastMove(recording)}`, 'The moves so far are kept. Play on, or add or fix a move.']
        : ['Lost', 'If the camera has moved, set the pieces up and find the board again.'];
    case 'elsewhere':
      return ['Open in another window', standing(recording)];
    case 'stopped':
      return whileStopped(game);
  }
}
