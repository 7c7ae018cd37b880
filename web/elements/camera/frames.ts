// What a camera and a video file both give a reader.

export interface Frame {
  /** Good until the next frame is asked for. */
  picture: HTMLCanvasElement;
  timeMs: number;
}

/** Null says that there is no picture for now. A feed ends with its video, or when its signal aborts. */
export type Feed = AsyncIterable<Frame | null>;

/** A video's frames at rising times. A time past the end is the last frame. */
export type FramesAt = (timesMs: number[]) => AsyncIterable<Frame>;

// The recorder and the viewfinder gain nothing from more, and each frame is copied on its way to the worker.
export const longestSide = 1280;

export function frameSize(width: number, height: number): { width: number; height: number } {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

export function capture(
  source: HTMLVideoElement | HTMLCanvasElement | ImageBitmap,
  canvas: HTMLCanvasElement,
): HTMLCanvasElement {
  const { width, height } =
    'videoWidth' in source ? frameSize(source.videoWidth, source.videoHeight) : frameSize(source.width, source.height);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return canvas;
}
