// What a camera and a video file both give the recorder.

export interface Frame {
  /** Good until the next frame is asked for. */
  picture: HTMLCanvasElement;
  timeMs: number;
}

/** Null says that there is no picture for now. A feed ends with its video, or when its signal aborts. */
export type Feed = AsyncIterable<Frame | null>;

// The recorder gains nothing from more, and each frame is copied on its way to the worker.
export const longestSide = 1280;

export function capture(video: HTMLVideoElement, canvas: HTMLCanvasElement): HTMLCanvasElement {
  const scale = Math.min(1, longestSide / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [Math.round(video.videoWidth * scale), Math.round(video.videoHeight * scale)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(video, 0, 0, width, height);
  return canvas;
}
