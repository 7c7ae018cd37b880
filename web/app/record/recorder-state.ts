// Which games this window has open, which of them is in the recorder, and whether it runs here or in another window.
import type { Reader } from 'chesslens';
import { kinds } from '../store/items.js';
import { list, load, onChange } from '../store/store.js';
import { Capture } from './capture.js';
import type { Game } from './game.js';
import { isInProgress } from './in-progress.js';
import { OpenGame } from './open-game.js';
import { isRecordingElsewhere } from './recorder-lock.js';
import type { Activity } from './status.js';

export interface RecorderHost {
  /** A game has begun to take frames. */
  begin(id: string): void;
  /** Frames no longer come, or could not be started. */
  end(failure?: string): void;
  redraw(): void;
}

/** The latest first. An undo can bring back a second. A later release's is left alone. */
async function currentIds(): Promise<string[]> {
  return (await list())
    .filter(({ current, version }) => current && version <= kinds.recording.version)
    .map(({ id }) => id);
}

export class RecorderState {
  readonly capture: Capture;
  /** The game in the recorder, as of the last `refresh`. */
  currentId: string | undefined;
  #isElsewhere = false;
  readonly #reader: Reader;
  readonly #host: RecorderHost;
  // A game stays open once it has been, so that work on it lands, and follows the store, whatever is on view.
  readonly #games = new Map<string, OpenGame>();

  constructor(reader: Reader, host: RecorderHost) {
    [this.#reader, this.#host] = [reader, host];
    this.capture = new Capture({
      ...host,
      reader,
      admit: (game) => this.#admit(game),
      begin: ({ id }) => {
        [this.currentId, this.#isElsewhere] = [id, false];
        host.begin(id);
      },
    });
    onChange((id, by) => by === undefined && this.#keepOut(id));
  }

  /** An undo may bring a game back into the recorder while another is in it, and a reload could then resume the wrong one. */
  async #keepOut(id: string): Promise<void> {
    const isRival = () => (this.capture.fed?.id ?? id) !== id;
    if (isRival() && (await load(id))?.current && isRival()) await this.open(id).giveWay();
  }

  /** By its id, or a new one. */
  open(game: Game | string): OpenGame {
    const id = typeof game === 'string' ? game : game.id;
    const open = this.#games.get(id) ?? new OpenGame(this.#reader, game, () => this.#onChange(id));
    this.#games.set(id, open);
    return open;
  }

  async refresh(): Promise<void> {
    const [[stored], isElsewhere] = await Promise.all([currentIds(), isRecordingElsewhere()]);
    [this.currentId, this.#isElsewhere] = [this.capture.fed?.id ?? stored, isElsewhere];
  }

  /** The game that is being recorded, here or in another window. */
  get runningId(): string | undefined {
    return this.capture.fed?.id ?? (this.#isElsewhere ? this.currentId : undefined);
  }

  activityOf({ id, record }: Game): Activity {
    if (this.capture.fed?.id === id) return this.capture.status ?? 'stopped';
    return this.runningId === id && record.active ? 'elsewhere' : 'stopped';
  }

  /** Turns the camera on again for a game that was broken off. */
  async goOnWith(id: string, { takesOver = false } = {}): Promise<void> {
    const open = this.open(id);
    await open.settled;
    const isTaken = !takesOver && (await isRecordingElsewhere());
    const { record, isCurrent } = open.game ?? {};
    if (isTaken || this.capture.status || !isCurrent || record?.source.kind !== 'camera' || !isInProgress(record))
      return;
    this.capture.cameras.chosen = record.source.deviceId;
    this.capture.useCamera(open);
  }

  /** Empties the recorder, but for the game that is to stay. The latest goes last, so that Undo brings that one back. */
  async makeRoom(stayingId?: string): Promise<void> {
    for (const id of (await currentIds()).reverse()) if (id !== stayingId) await this.open(id).putAway();
  }

  async #admit(game: Game): Promise<OpenGame> {
    await this.makeRoom(game.id);
    return this.open(game);
  }

  #onChange(id: string): void {
    const { fed } = this.capture;
    // It was ended, put away or deleted.
    if (fed?.id === id && (fed.isOver || fed.isGone)) this.capture.halt('stopped');
    this.#host.redraw();
  }
}
