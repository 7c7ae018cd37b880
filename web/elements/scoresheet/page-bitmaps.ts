// The decoded pages of the game on view. Each takes some twelve megabytes until it is closed.
import type { Page } from './state.js';

export class PageBitmaps {
  readonly #decoded = new Map<Blob, Promise<ImageBitmap | undefined>>();

  /** Undefined for a page that is damaged. */
  of(blob: Blob): Promise<ImageBitmap | undefined> {
    const bitmap = this.#decoded.get(blob) ?? createImageBitmap(blob).catch(() => undefined);
    this.#decoded.set(blob, bitmap);
    return bitmap;
  }

  keepOnly(pages: Page[]): void {
    for (const [blob, decoding] of this.#decoded) {
      if (pages.some((page) => page.blob === blob)) continue;
      this.#decoded.delete(blob);
      decoding.then((bitmap) => bitmap?.close());
    }
  }
}
