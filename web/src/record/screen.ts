// Shows the panel for a game and what is being done with it, or for starting one.
import type { Correction, Reader } from 'chesslens';
import { partOf } from '../elements.js';
import { startPgnForm, type Tags } from '../game/pgn.js';
import type { Game } from './game.js';
import { startMoves } from './moves.js';
import { type Activity, hasFinishedVideo, showStatus } from './status.js';
import { timedGame } from './times.js';

export interface Screen {
  show(game: Game | undefined, activity: Activity): void;
  /** An empty message takes the last one away. */
  fail(message: string): void;
}

export interface Edits {
  correct(correction: Correction): Promise<void>;
  tag(tags: Tags): void;
}

export function startScreen(panel: HTMLElement, reader: Reader, edits: Edits): Screen {
  const moves = startMoves(panel, edits.correct);
  const pgnForm = startPgnForm(panel, reader, edits.tag);
  let shown: Game | undefined;

  function reveal(parts: Record<string, boolean>): void {
    for (const [selector, isShown] of Object.entries(parts)) partOf(panel, selector).hidden = !isShown;
  }

  function showGame(game: Game, activity: Activity): void {
    const { recording, record } = game;
    const [isRunning, isCamera] = [activity !== 'stopped', record.source.kind === 'camera'];
    const isUnplayed = recording.moves.length === 0;
    panel.classList.toggle('aiming', isRunning && isUnplayed);
    reveal({
      '.picture': isRunning,
      '.halt': isRunning || isCamera,
      '.same-video': !isRunning && !isCamera && !hasFinishedVideo(game),
      '.find': isRunning && isCamera && isUnplayed && record.foundMs !== null,
      '.undo': game.canUndo,
    });
    partOf(panel, '.halt').textContent = isRunning ? 'Stop' : 'Resume';
    showStatus(panel, activity, game);
    moves.show(recording);
    pgnForm.show(timedGame(recording, record.foundMs), recording.startFen, recording.moves);
  }

  return {
    show(game, activity) {
      const isStarting = !game && activity === 'starting';
      reveal({
        '.start': !game && !isStarting,
        '.busy': isStarting,
        '.live': game !== undefined,
        '.camera-choice': game?.record.source.kind !== 'video',
      });
      if (game !== shown) {
        moves.closeFixer();
        pgnForm.setTags(game?.record.tags ?? {});
      }
      shown = game;
      if (game) showGame(game, activity);
    },
    fail(message) {
      reveal({ '.failure': message !== '' });
      partOf(panel, '.failure p').textContent = message;
      if (message) partOf(panel, '.failure').scrollIntoView({ block: 'nearest' });
    },
  };
}
