// A phone that goes round a rendered board, and the viewfinder as a player uses it.
import { readFileSync } from 'node:fs';
import { fakeCamera } from './fake-camera.mjs';
import { button } from './shell.mjs';

const folder = new URL('../fixtures/sweep/', import.meta.url);

/** `{ fen, corners, bytes }` for each frame. */
export const sweep = readFileSync(new URL('labels.jsonl', folder), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .map((label) => ({ ...label, bytes: readFileSync(new URL(label.file, folder)) }));

export const scanButton = (scope) => button(scope, 'Scan the board');
export const viewfinder = (page) => page.getByRole('dialog', { name: 'Scan the board' });
export const cameraStates = (page) => page.evaluate(() => window.tracks.map(({ readyState }) => readyState));

/** A fake camera. After `goRound` it shows the sweep back and forth, until `hold` gives it one picture. */
export function roundCamera(context, first = sweep[0].bytes) {
  const camera = fakeCamera(first);
  const path = [...sweep, ...sweep.slice(1, -1).reverse()];
  let timer;
  context.after(() => clearInterval(timer));
  return {
    install: camera.install,
    goRound() {
      let step = 0;
      clearInterval(timer);
      timer = setInterval(() => camera.show(path[step++ % path.length].bytes), 250);
    },
    hold(picture) {
      clearInterval(timer);
      camera.show(picture);
    },
  };
}
