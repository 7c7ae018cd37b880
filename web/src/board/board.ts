// One position that is open for editing, with its photo and its history.
import type { Photo } from './overlay.js';
import { isShownFromBlack, type Position } from './position.js';

/** It sends `change` whenever its position does. */
export class Board extends EventTarget {
  readonly id: string;
  readonly title: string;
  readonly photo: Photo | null;
  /** Whether the diagram is seen from Black's side. It starts as a screenshot has it, to be compared with that. */
  flipped: boolean;
  #history: Position[];
  #step = 0;

  constructor(id: string, title: string, photo: Photo | null, position: Position) {
    super();
    this.id = id;
    this.title = title;
    this.photo = photo;
    this.flipped = isShownFromBlack(position);
    this.#history = [position];
  }

  get position(): Position {
    return this.#history[this.#step] as Position;
  }

  /** Whether there is a position that many steps on. Undoing is a step of -1. */
  canGo(steps: number): boolean {
    return this.#step + steps in this.#history;
  }

  go(steps: number): void {
    if (!this.canGo(steps)) return;
    this.#step += steps;
    this.dispatchEvent(new Event('change'));
  }

  commit(position: Position): void {
    this.#history.splice(this.#step + 1, Number.POSITIVE_INFINITY, position);
    this.go(1);
  }

  /** Rewrites each step of the history, and adds none. */
  revise(change: (position: Position) => Position): void {
    this.#history = this.#history.map(change);
    this.go(0);
  }
}
