// The recorder of one game. It is started from the game's last snapshot when it is needed, so it outlasts a crash of the worker.
import type { Reader, Recorder, RecorderSnapshot } from 'chesslens';

export class GameRecorder {
  readonly #reader: Reader;
  #started: Promise<Recorder> | undefined;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** One call at a time. */
  async use<Result>(last: RecorderSnapshot, work: (recorder: Recorder) => Promise<Result>): Promise<Result> {
    this.#started ??= this.#reader.recordGame({ resume: last });
    const started = this.#started;
    try {
      return await work(await started);
    } catch (error) {
      // A recorder that no longer answers went with its worker.
      await started.then((recorder) => recorder.current()).catch(() => this.release());
      throw error;
    }
  }

  /** What it holds now. */
  async snapshot(last: RecorderSnapshot): Promise<RecorderSnapshot> {
    return this.#started ? this.use(last, (recorder) => recorder.snapshot()) : last;
  }

  release(): void {
    this.#started?.then((recorder) => recorder.dispose()).catch(() => undefined);
    this.#started = undefined;
  }
}
