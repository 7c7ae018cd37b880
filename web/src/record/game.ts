// A recorder and its stored record, which is written before a change is shown. A recorder answers its calls in the order
// in which they were made, and that is all the order there is here.
import type { Correction, Reader, Recorder, RecordGameOptions, Recording } from 'chesslens';
import { type Tags, taggedPgn } from '../game/pgn.js';
import { newId } from '../library/store.js';
import type { Frame } from './frames.js';
import type { GameRecord, Source } from './record.js';
import { timedGame } from './times.js';

export interface GameHost {
  reader: Reader;
  keep(record: GameRecord, recording: Recording): Promise<void>;
  show(game: Game): void;
}

// With no move played, the recorder still learns the light, and a video still advances.
const longestUnsavedMs = 10_000;

const gist = ({ moves, suggestion, doubtful, corners, state }: Recording) =>
  JSON.stringify([moves, suggestion, doubtful, corners === null, state === 'lost']);

export class Game {
  record: GameRecord;
  recording: Recording;
  readonly #host: GameHost;
  #recorder: Promise<Recorder> | undefined;
  #beforeCorrections: GameRecord['snapshot'][] = [];
  #savedAt = Date.now();
  #savesBegun = 0;
  #latestSave = 0;
  #isClosed = false;

  private constructor(host: GameHost, recorder: Recorder, record: GameRecord, recording: Recording) {
    [this.#host, this.#recorder, this.record, this.recording] = [host, Promise.resolve(recorder), record, recording];
  }

  /** Nothing is stored until the first change. */
  static async begin(host: GameHost, fen: string | undefined, source: Source, tags: Tags): Promise<Game> {
    const recorder = await host.reader.recordGame({ fen });
    const [recording, snapshot] = [await recorder.current(), await recorder.snapshot()];
    const times = { timeMs: 0, seenAt: Date.now(), foundMs: null };
    return new Game(
      host,
      recorder,
      { version: 1, id: newId(), snapshot, pgn: '', tags, source, active: true, ...times },
      recording,
    );
  }

  static async reopen(host: GameHost, record: GameRecord): Promise<Game> {
    const recorder = await host.reader.recordGame({ resume: record.snapshot });
    return new Game(host, recorder, { id: newId(), ...record }, await recorder.current());
  }

  get canUndo(): boolean {
    return this.#beforeCorrections.length > 0;
  }

  /** The time of a camera's frame taken now. It runs on through a reload, and never back, whatever the date does. */
  cameraTime(): number {
    return this.record.timeMs + Math.max(1, Date.now() - this.record.seenAt);
  }

  async push({ picture, timeMs }: Frame): Promise<void> {
    const seenAt = Date.now();
    const isDue = await this.#use(async (recorder) => {
      Object.assign(this.record, { timeMs, seenAt });
      const recording = await recorder.push(picture, { timeMs });
      const before = this.recording;
      this.recording = recording;
      if (recording.corners) this.record.foundMs ??= timeMs;
      // Going back to before a correction would lose the moves that were played since.
      if (recording.moves.join() !== before.moves.join()) this.#beforeCorrections = [];
      return Math.abs(seenAt - this.#savedAt) > longestUnsavedMs || gist(recording) !== gist(before);
    });
    if (isDue) await this.#save();
    else this.#show();
  }

  async correct(correction: Correction): Promise<void> {
    await this.#use(async (recorder) => {
      const [before, recording] = await Promise.all([recorder.snapshot(), recorder.correct(correction)]);
      this.recording = recording;
      this.#beforeCorrections.push(before);
    });
    await this.#save();
  }

  undo(): Promise<void> {
    return this.#replaceRecorder(() => {
      const resume = this.#beforeCorrections.pop();
      return resume && { resume };
    });
  }

  /** Forgets where the board is and what it looks like, unless a move has been recorded. */
  findAgain(): Promise<void> {
    return this.#replaceRecorder(() => {
      if (this.recording.moves.length > 0) return undefined;
      [this.record.foundMs, this.#beforeCorrections] = [null, []];
      return { fen: this.recording.startFen };
    });
  }

  amend(change: Partial<Pick<GameRecord, 'tags' | 'source' | 'active'>>): Promise<void> {
    Object.assign(this.record, change);
    return this.#save();
  }

  /** From now on nothing is stored or shown. */
  close(): void {
    this.#isClosed = true;
    this.#recorder?.then((recorder) => recorder.dispose()).catch(() => undefined);
  }

  /** Undefined once the game is closed. */
  async #use<Value>(calls: (recorder: Recorder) => Promise<Value>): Promise<Value | undefined> {
    if (this.#isClosed) return undefined;
    this.#recorder ??= this.#host.reader.recordGame({ resume: this.record.snapshot });
    const used = this.#recorder;
    try {
      return await calls(await used);
    } catch (error) {
      // A recorder that no longer answers went with a worker that crashed. The next call resumes from the last snapshot.
      const answer = await used.then((recorder) => recorder.current()).catch(() => undefined);
      if (!answer && this.#recorder === used) this.#recorder = undefined;
      throw error;
    }
  }

  /** `choose` is asked once the earlier calls have ended, and gives nothing to leave the recorder as it is. */
  async #replaceRecorder(choose: () => RecordGameOptions | undefined): Promise<void> {
    if (this.#isClosed) return;
    this.#recorder = this.#use(async (old) => {
      await old.current();
      const options = choose();
      if (!options) return old;
      const recorder = await this.#host.reader.recordGame(options);
      old.dispose().catch(() => undefined);
      this.recording = await recorder.current();
      return recorder;
    }) as Promise<Recorder>;
    await this.#save();
  }

  async #save(): Promise<void> {
    const snapshot = await this.#use((recorder) => recorder.snapshot());
    if (!snapshot) return;
    const [{ recording }, { foundMs, tags }, number] = [this, this.record, ++this.#savesBegun];
    const pgn = await taggedPgn(this.#host.reader, timedGame(recording, foundMs), tags);
    if (this.#isClosed || number < this.#latestSave) return;
    [this.#latestSave, this.#savedAt] = [number, Date.now()];
    Object.assign(this.record, { snapshot, pgn });
    await this.#host.keep({ ...this.record }, recording);
    this.#show();
  }

  #show(): void {
    if (!this.#isClosed) this.#host.show(this);
  }
}
