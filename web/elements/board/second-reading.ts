// Reading the photo of an open position again: after the board has been turned, or from new corners.
import { messageOf } from '../parts/element.js';
import { readFromCorners } from './corners-dialog.js';
import type { EditorHost } from './editor-host.js';
import { readAgain } from './edits.js';
import { isEqual } from './equality.js';
import { areSidesGuessed, type BoardState, type EditedPosition } from './position.js';
import { keepsOrientation, withReading } from './with-reading.js';

export class SecondReading {
  /** Resolves once the reading that follows a turn has been taken, or given up. */
  done: Promise<void> = Promise.resolve();
  failure: string | undefined;
  #host: EditorHost;
  #amend: (position: EditedPosition) => void;
  #running: AbortController | undefined;

  /** `amend` changes what the last step led to, and adds no step. */
  constructor(host: EditorHost, amend: (position: EditedPosition) => void) {
    [this.#host, this.#amend] = [host, amend];
  }

  cancel(): void {
    this.#running?.abort();
    this.#running = this.failure = undefined;
  }

  async #run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    const running = new AbortController();
    this.#running = running;
    this.#host.element.requestUpdate();
    try {
      await work(running.signal);
    } catch (error) {
      if (!running.signal.aborted) this.failure = `The photo was not read again. ${messageOf(error)}`;
    }
    this.#host.element.requestUpdate();
  }

  /**
   * The reader judges a piece by its square too. But where it guessed the sides, it would judge by another guess, and
   * a scan's one frame shows less than the scan did.
   */
  afterTurn({ photo, otherViews = [], position }: BoardState): void {
    const { sight } = position;
    if (!photo || !sight || sight.scanned || areSidesGuessed(position)) return;
    this.done = this.#run(async (signal) => {
      const reading = await (await this.#host.reader()).readBoard([photo.blob, ...otherViews], {
        corners: sight.corners,
        text: photo.text,
        signal,
      });
      const latest = this.#host.element.state?.position;
      if (!signal.aborted && latest && isEqual(latest.sight, sight)) this.#amend(withReading(latest, reading));
    });
  }

  async fromCorners(): Promise<void> {
    const { element } = this.#host;
    const { photo, position } = element.state as BoardState;
    if (!photo) return;
    const otherViews = () => element.state?.otherViews ?? [];
    await this.#run(async (signal) => {
      const question = {
        photo,
        otherViews,
        known: position.sight?.corners,
        isNamed: keepsOrientation(position),
        signal,
      };
      const reading = await readFromCorners(element.renderRoot, { ...question, reader: await this.#host.reader() });
      if (reading && !signal.aborted && element.state) this.#host.commit(readAgain(element.state, reading));
    });
  }
}
