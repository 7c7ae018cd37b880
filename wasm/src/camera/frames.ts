// Callers count in pixels of a frame. The core counts in shares of its width and height, so that any size will do.
import { mapCorners } from '../arguments.js';
import { invalid } from '../errors.js';
import { type Decoded, toTenths } from '../pictures.js';
import type { Corners, Point } from '../types.js';

export type FrameSize = [width: number, height: number];

// Scaling rounds each side, and video codecs pad one: 1920×1080 becomes 1920×1088.
const maxShapeChange = 1.02;

export const sizeOf = ({ fullSize }: Decoded): FrameSize => [fullSize.width, fullSize.height];

export function inShares<Given extends Corners | Point[]>(corners: Given, [width, height]: FrameSize): Given {
  return mapCorners(corners, ([x, y]) => [x / width, y / height]);
}

export function inPixels(corners: Corners, [width, height]: FrameSize): Corners {
  return mapCorners(corners, ([x, y]) => [toTenths(x * width), toTenths(y * height)]);
}

function sameShape([width, height]: FrameSize, [otherWidth, otherHeight]: FrameSize): boolean {
  const change = width / height / (otherWidth / otherHeight);
  return Math.max(change, 1 / change) <= maxShapeChange;
}

export function checkShape(frame: FrameSize, calibrated: FrameSize): void {
  if (sameShape(frame, calibrated)) return;
  const advice = sameShape([frame[1], frame[0]], calibrated)
    ? 'Was the phone turned? Turn it back'
    : 'Was it cropped, or taken in another mode? Use the same shape';
  invalid(
    `The frame is ${frame.join('×')}, and the profile is for frames shaped like ${calibrated.join('×')}. ${advice}, or calibrate again.`,
  );
}
