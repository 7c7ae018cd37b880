// The picture of the page that is on view. It is drawn from the book's file when it is wanted, and only the latest is held.
import type { DecodedPicture, Reader } from 'chesslens';
import type { ReactiveControllerHost } from 'lit';
import type { Photo } from '../../elements/board/position.js';
import { photoFrom } from '../../elements/board/states.js';
import { messageOf } from '../../elements/parts/element.js';

export class PagePicture {
  photo: Photo | undefined;
  /** The photo's pixels to one of the full-size page. */
  scale = 1;
  failure: string | undefined;
  readonly #host: ReactiveControllerHost;
  #wanted: { file: Blob; page: number; stop: AbortController } | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  async show(reader: Reader, file: Blob, page: number): Promise<void> {
    if (this.#wanted?.file === file && this.#wanted.page === page) return;
    this.#wanted?.stop.abort();
    this.#wanted = { file, page, stop: new AbortController() };
    [this.photo, this.failure, this.scale] = [undefined, undefined, 1];
    const { signal } = this.#wanted.stop;
    try {
      const [picture] = (await reader.decodePictures(file, { page, signal, keepLong: true })) as [DecodedPicture];
      signal.throwIfAborted();
      [this.photo, this.scale] = [photoFrom(picture), picture.width / picture.fullSize.width];
    } catch (error) {
      if (!signal.aborted) this.failure = messageOf(error);
    }
    this.#host.requestUpdate();
  }
}
