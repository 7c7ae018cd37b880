// Keeps a screen told of which set the reader has in mind.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Entry } from '../store/items.js';
import { onChange } from '../store/store.js';
import { OpenBoards } from './open-boards.js';
import { setInUse } from './own-set.js';

export class SetInUse implements ReactiveController {
  entry: Entry | undefined;
  readonly #host: ReactiveControllerHost & Element;
  #isDue = false;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
    onChange((_, by) => by instanceof OpenBoards || this.#refresh());
  }

  hostConnected(): void {
    this.#refresh();
  }

  async #refresh(): Promise<void> {
    if (this.#isDue || !this.#host.isConnected) return;
    // One step may change thousands of items, and the library is listed once for all of them.
    this.#isDue = true;
    await Promise.resolve();
    this.#isDue = false;
    this.entry = await setInUse();
    this.#host.requestUpdate();
  }
}
