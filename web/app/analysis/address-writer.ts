// Keeps the address in step with a screen that changes faster than an address may.
import type { ReactiveController } from 'lit';
import { go } from '../shell/routes.js';
import type { Screen } from '../shell/screen.js';

// Safari refuses more than 100 changes in 30 seconds, which a key that is held down would reach.
const minGapMs = 350;

export class AddressWriter implements ReactiveController {
  #screen: Screen;
  /** The address that the screen opened, or last wrote. */
  #current: string | undefined;
  #due: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(screen: Screen) {
    this.#screen = screen;
    screen.addController(this);
  }

  hostDisconnected(): void {
    this.#current = this.#due = undefined;
  }

  /** True once for each address that the screen did not write itself. */
  takeNew(): boolean {
    if (this.#screen.route.hash === this.#current) return false;
    [this.#current, this.#due] = [this.#screen.route.hash, undefined];
    return true;
  }

  write(hash: string): void {
    this.#due = hash;
    if (this.#timer === undefined) this.#flush();
  }

  #flush(): void {
    const hash = this.#due;
    this.#due = this.#timer = undefined;
    // The user may have just gone elsewhere.
    if (!hash || location.hash !== this.#current) return;
    this.#current = hash;
    this.#timer = setTimeout(() => this.#flush(), minGapMs);
    go(hash, { replace: true });
  }
}
