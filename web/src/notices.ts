// Runs a view's readings one at a time, and shows how far each is, or why it failed.
import { ChesslensError, type Progress } from 'chesslens';

export class Notices {
  #attempt = new AbortController();
  #retry = () => {};
  readonly #view: HTMLElement;
  readonly #doing: string;

  constructor(view: HTMLElement, doing: string) {
    this.#view = view;
    this.#doing = doing;
    this.#part('.failure button').addEventListener('click', () => this.#retry());
    this.showProgress({ loaded: 0, total: 0 });
  }

  #part<Kind extends HTMLElement>(selector: string): Kind {
    return this.#view.querySelector(selector) as Kind;
  }

  showProgress({ loaded, total }: Progress): void {
    const progress = this.#part<HTMLProgressElement>('.busy progress');
    this.#part('.busy p').textContent = loaded < total ? 'Loading the reader…' : this.#doing;
    if (loaded < total) progress.value = loaded / total;
    else progress.removeAttribute('value');
  }

  #showFailure(error: unknown): void {
    const message = error instanceof Error ? error.message : 'The photo could not be shown.';
    const kept = this.#part('.result').hidden ? '' : ' Your last reading is still below.';
    this.#part('.failure').hidden = false;
    this.#part('.failure p').textContent = message + kept;
    this.#part('.failure button').hidden = !(error instanceof ChesslensError && error.code === 'asset-load');
    this.#part('.failure').scrollIntoView({ block: 'nearest' });
  }

  /** Newer work takes over from older. A failure leaves the last reading in place. */
  async run(work: (signal: AbortSignal) => Promise<void>, { quick = false } = {}): Promise<void> {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    this.#retry = () => this.run(work, { quick });
    const [busy, result] = [this.#part('.busy'), this.#part('.result')];
    this.#part('.failure').hidden = true;
    busy.hidden = quick;
    result.ariaBusy = 'true';
    if (!quick) busy.scrollIntoView({ block: 'nearest' });
    try {
      await work(signal);
      signal.throwIfAborted();
      result.hidden = false;
      this.#view.classList.add('has-result');
      if (!quick) scrollTo({ top: 0 });
    } catch (error) {
      if (!signal.aborted) this.#showFailure(error);
    } finally {
      if (!signal.aborted) {
        busy.hidden = true;
        result.ariaBusy = 'false';
      }
    }
  }
}
