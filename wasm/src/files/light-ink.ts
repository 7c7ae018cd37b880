// White ink on a transparent ground vanishes on white, so such a picture is laid on black.
import type { Pixels } from '../types.js';

// Every so many pixels are looked at. A prime, so that they do not fall in columns.
const stride = 37;
const darkestLightLevel = 160;
const mostDarkShare = 0.01;
const leastTransparentShare = 0.2;
const leastLightTimesDark = 10;

function shareOf({ data }: Pixels, counts: (green: number) => boolean): number {
  let count = 0;
  for (let index = 1; index < data.length; index += 4 * stride) count += Number(counts(data[index] as number));
  return count / Math.ceil(data.length / (4 * stride));
}

const darkShareOf = (pixels: Pixels) => shareOf(pixels, (level) => level < darkestLightLevel);

export const looksBlank = (onWhite: Pixels): boolean => darkShareOf(onWhite) < mostDarkShare;

/** Of one picture that has been laid on each. */
export function showsBetterOnBlack(onWhite: Pixels, onBlack: Pixels): boolean {
  const [darkInk, lightInk] = [darkShareOf(onWhite), 1 - darkShareOf(onBlack)];
  return 1 - darkInk - lightInk > leastTransparentShare && lightInk > mostDarkShare + leastLightTimesDark * darkInk;
}
