// Runs Stockfish, a separate program, in a worker of its own, and gives it one search at a time.

/** Filled in by the build: the engine's folder, beside this script. */
declare const STOCKFISH_FOLDER: string;

export interface Search {
  /** A `position` command. */
  position: string;
  chess960: boolean;
  /** Gets each line that the engine prints for this search, up to its `bestmove`. */
  hear(line: string): void;
}

export const lineCount = 3;
const maxDepth = 22;
const maxSearchMs = 8000;
// This build hears `stop` only between two depths, which can be seconds apart. Starting it afresh is quicker than that.
const stopPatienceMs = 200;
// When its WebAssembly fails to start, the worker sends no error.
const maxSilenceMs = 30_000;

const addressOf = (name: string): URL => new URL(`${STOCKFISH_FOLDER}/${name}`, import.meta.url);

export class Engine {
  #onFailure: (message: string) => void;
  #state: 'off' | 'starting' | 'ready' = 'off';
  #worker: Worker | undefined;
  /** Aborted when the worker is ended, or is no longer wanted while it loads. */
  #lifetime: AbortController | undefined;
  #hasLoadedBefore = false;
  #wanted: Search | undefined;
  #running: Search | undefined;
  #stopTimer: ReturnType<typeof setTimeout> | undefined;
  #silenceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(onFailure: (message: string) => void) {
    this.#onFailure = onFailure;
  }

  /** The search before it hears nothing more. With none, the engine only stops. */
  search(search?: Search): void {
    this.#wanted = search;
    if (!this.#running) this.#advance();
    else if (this.#stopTimer === undefined) {
      this.#worker?.postMessage('stop');
      this.#stopTimer = setTimeout(() => {
        this.#terminate();
        this.#advance();
      }, stopPatienceMs);
    }
  }

  /** Gives the processor and the memory back at once. The next search starts it again. */
  close(): void {
    this.#wanted = undefined;
    this.#terminate();
  }

  #terminate(): void {
    this.#lifetime?.abort();
    this.#worker?.terminate();
    this.#endSearch();
    [this.#state, this.#worker] = ['off', undefined];
  }

  #endSearch(): void {
    clearTimeout(this.#stopTimer);
    clearTimeout(this.#silenceTimer);
    this.#running = this.#stopTimer = undefined;
  }

  #fail(): void {
    const message = this.#state === 'ready' ? 'The engine stopped.' : 'The engine did not load. Check the connection.';
    this.#hasLoadedBefore = false;
    this.close();
    this.#onFailure(message);
  }

  /** The last of the commands calls for an answer. */
  #ask(...commands: string[]): void {
    for (const command of commands) this.#worker?.postMessage(command);
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => this.#fail(), maxSilenceMs);
  }

  async #launch(signal: AbortSignal): Promise<void> {
    // The worker would fetch this itself, but it keeps a failure to itself.
    if (!this.#hasLoadedBefore) {
      const response = await fetch(addressOf('stockfish.wasm'), { signal });
      if (!response.ok) throw new Error(response.statusText);
      await response.arrayBuffer();
      signal.throwIfAborted();
    }
    this.#worker = new Worker(addressOf('stockfish.wasm.js'));
    this.#worker.addEventListener('message', ({ data }) => this.#hear(String(data)), { signal });
    const onError = (event: Event) => {
      event.preventDefault();
      this.#fail();
    };
    this.#worker.addEventListener('error', onError, { signal });
    // With contempt, the score would lean towards the side to move.
    this.#ask('uci', `setoption name MultiPV value ${lineCount}`, 'setoption name Contempt value 0', 'isready');
  }

  #advance(): void {
    const search = this.#wanted;
    if (!search || this.#state === 'starting') return;
    if (this.#state === 'off') {
      [this.#state, this.#lifetime] = ['starting', new AbortController()];
      const { signal } = this.#lifetime;
      this.#launch(signal).catch(() => signal.aborted || this.#fail());
      return;
    }
    this.#running = search;
    this.#ask(
      `setoption name UCI_Chess960 value ${search.chess960}`,
      search.position,
      `go depth ${maxDepth} movetime ${maxSearchMs}`,
    );
  }

  #hear(line: string): void {
    const search = this.#running === this.#wanted ? this.#running : undefined;
    if (line === 'readyok' || line.startsWith('bestmove')) {
      [this.#state, this.#hasLoadedBefore] = ['ready', true];
      if (search) this.#wanted = undefined;
      this.#endSearch();
      this.#advance();
    }
    search?.hear(line);
  }
}
