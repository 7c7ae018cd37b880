// Gives each frame of a GIF as a viewer shows it: most hold only what changed since the one before.
import type { Frame } from 'omggif';
import { checkPixelCount, type DrawPage, undecodable } from '../pictures.js';
import type { Libraries } from './import-asset.js';
import { scaledDown } from './mosaic.js';

// What becomes of a frame once it has been shown, from GIF89a.
const [clearIt, restoreEarlier] = [2, 3];

export function openGif({ GifReader }: Libraries, bytes: Uint8Array): DrawPage[] {
  const gif = new GifReader(bytes);
  const { width, height } = gif;
  if (gif.numFrames() === 0 || width * height === 0) undecodable('damaged');
  // Reading in order decodes each frame once.
  let screen: { data: Uint8Array; shown: number; earlier?: Uint8Array } = { data: new Uint8Array(), shown: Infinity };

  function dispose({ disposal, x, y, ...frame }: Frame): void {
    if (disposal === restoreEarlier && screen.earlier) screen.data = screen.earlier;
    if (disposal !== clearIt) return;
    for (let row = y; row < y + frame.height; row++) {
      screen.data.fill(0, 4 * (row * width + x), 4 * (row * width + Math.min(width, x + frame.width)));
    }
  }

  function showNext(): void {
    if (screen.shown >= 0) dispose(gif.frameInfo(screen.shown));
    const frame = gif.frameInfo(screen.shown + 1);
    checkPixelCount(frame);
    screen.earlier = frame.disposal === restoreEarlier ? screen.data.slice() : undefined;
    gif.decodeAndBlitFrameRGBA(++screen.shown, screen.data);
  }

  return Array.from({ length: gif.numFrames() }, (_, index) => () => {
    if (index < screen.shown) screen = { data: new Uint8Array(width * height * 4), shown: -1 };
    while (screen.shown < index) showNext();
    return scaledDown({ data: screen.data, width, height });
  });
}
