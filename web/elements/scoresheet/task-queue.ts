// Work that takes a while, done in the order in which it was asked for.
import { messageOf } from '../parts/element.js';

export interface Task {
  /** What to say while it runs, if it is slow enough for that. */
  doing?: string;
  run(signal: AbortSignal): Promise<void>;
}

export class TaskQueue<Kind extends Task = Task> {
  /** The first is running. */
  waiting: readonly Kind[] = [];
  /** They stay until they are tried again or dismissed. */
  failed: readonly { task: Kind; message: string }[] = [];
  readonly #onChange: () => void;
  #attempt = new AbortController();
  #last = Promise.resolve();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  add(task: Kind): void {
    const { signal } = this.#attempt;
    this.waiting = [...this.waiting, task];
    // Another picture is the usual answer to one that could not be read.
    if (task.doing) this.failed = this.failed.filter((failure) => !failure.task.doing);
    this.#last = this.#last.then(() => this.#run(task, signal));
    this.#onChange();
  }

  async #run(task: Kind, signal: AbortSignal): Promise<void> {
    try {
      if (!signal.aborted) await task.run(signal);
    } catch (error) {
      if (!signal.aborted) this.failed = [...this.failed, { task, message: messageOf(error) }];
    }
    if (signal.aborted) return;
    this.waiting = this.waiting.slice(1);
    this.#onChange();
  }

  retry(): void {
    const { failed } = this;
    this.failed = [];
    for (const { task } of failed) this.add(task);
  }

  dismiss(): void {
    this.failed = [];
    this.#onChange();
  }

  cancel(): void {
    this.#attempt.abort();
    [this.#attempt, this.#last, this.waiting] = [new AbortController(), Promise.resolve(), []];
    this.dismiss();
  }

  async idle(): Promise<void> {
    while (this.waiting.length > 0) await this.#last;
  }
}
