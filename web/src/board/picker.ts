// The dialog in which the player picks one of a picture's boards.
import type { Box, Corners } from 'chesslens';
import { byId, element, partOf } from '../elements.js';
import { framing, type Photo, photoLayer } from './overlay.js';
import { boundsOf, viewBox } from './perspective.js';
import { showWholeScreen } from './whole-screen.js';

// Round all the boards, as a share of their width: room for the captions by which the player knows them.
const margin = 0.1;
const steps: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** As the CSS `inset` of the box within the frame. */
function insetOf(box: Box, [left, top, right, bottom]: Box): string {
  const [width, height] = [right - left, bottom - top];
  const shares = [
    (box[1] - top) / height,
    (right - box[2]) / width,
    (bottom - box[3]) / height,
    (box[0] - left) / width,
  ];
  return shares.map((share) => `${100 * Math.max(0, share)}%`).join(' ');
}

/** `boards` are in reading order, which the arrow keys follow. */
export function askForBoard(photo: Photo, boards: Corners[], current: number, pick: (index: number) => void): void {
  const dialog = byId<HTMLDialogElement>('picker');
  const stage = partOf(dialog, '.stage');
  const boxes = boards.map((corners) => boundsOf(Object.values(corners)));
  const frame = framing(boundsOf([], boxes), photo, margin);
  const buttons = boxes.map((box, index) => {
    const button = element(
      'button',
      { type: 'button', ariaLabel: `Board ${index + 1}`, ariaCurrent: String(index === current) },
      element('span', {}, String(index + 1)),
    );
    button.style.inset = insetOf(box, frame);
    button.onclick = () => {
      dialog.close();
      pick(index);
    };
    button.onkeydown = (event) => {
      const step = steps[event.key];
      if (!step) return;
      event.preventDefault();
      buttons.at((index + step) % buttons.length)?.focus();
    };
    return button;
  });

  stage.style.setProperty('--shape', String((frame[2] - frame[0]) / (frame[3] - frame[1])));
  partOf(stage, 'svg').setAttribute('viewBox', viewBox(frame));
  partOf(stage, 'svg').replaceChildren(photoLayer(photo));
  partOf(stage, '.spots').replaceChildren(...buttons);
  showWholeScreen(dialog);
  buttons[current]?.focus();
}
