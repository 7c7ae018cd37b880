// The dialog in which the player puts the board's four corners on the photo.
import type { Corners, Point } from 'chesslens';
import { byId, partOf } from '../elements.js';
import type { Photo } from './overlay.js';
import { startStage } from './stage.js';
import { showWholeScreen } from './whole-screen.js';

type Read = (corners: Corners, signal: AbortSignal) => Promise<void>;

function firstGuess({ width, height }: Photo): Corners {
  const at = (x: number, y: number): Point => [x * width, y * height];
  return { a8: at(0.2, 0.2), h8: at(0.8, 0.2), h1: at(0.8, 0.8), a1: at(0.2, 0.8) };
}

/** With no corners to start from, nothing says which is a1. The dialog stays open until `read` succeeds. */
export function askForCorners(photo: Photo, known: Corners | undefined, read: Read): void {
  const dialog = byId<HTMLDialogElement>('corners');
  const refusal = partOf(dialog, '.refusal');
  const submit = partOf(dialog, '.primary');
  const zoom = partOf(dialog, '.zoom');
  const open = new AbortController();
  const stage = startStage(dialog, photo, known ?? firstGuess(photo), known !== undefined, open.signal);

  function setZoom(isClose: boolean): void {
    zoom.ariaPressed = String(isClose);
    stage.frame(isClose);
  }

  submit.onclick = async () => {
    if (submit.ariaDisabled === 'true') return;
    submit.ariaDisabled = 'true';
    refusal.hidden = true;
    try {
      await read(stage.corners(), open.signal);
      dialog.close();
    } catch (error) {
      if (open.signal.aborted) return;
      refusal.textContent = (error as Error).message;
      refusal.hidden = false;
      submit.ariaDisabled = 'false';
    }
  };
  zoom.onclick = () => setZoom(zoom.ariaPressed !== 'true');
  partOf(dialog, '.cancel').onclick = () => dialog.close();

  submit.ariaDisabled = 'false';
  refusal.hidden = true;
  setZoom(false);
  showWholeScreen(dialog, open);
}
