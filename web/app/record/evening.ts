// Takes a feed's frames for one game after another: when the pieces have been set up again, the next begins.
import type { Reader, Recording } from 'chesslens';
import type { Frame } from '../../elements/camera/frames.js';
import { localDate } from '../../elements/parts/wording.js';
import { newId } from '../store/items.js';
import { amended, type Game, hasMoves } from './game.js';
import type { OpenGame } from './open-game.js';
import { freshRecorder } from './opening.js';
import { newRecord } from './record.js';
import { type Offered, StartOffer } from './start-offer.js';
import { StillKeeper } from './stills.js';

export interface EveningHost {
  readonly reader: Reader;
  open(game: Game): OpenGame;
  /** The next game is stored, and takes the frames from now on. */
  turnTo(next: OpenGame, last: OpenGame): void;
  redraw(): void;
}

/** The players change colours. A round and a result are one game's own. */
function rematchTags({ record: { tags, source } }: Game): Record<string, string> {
  const { Round: _, Result: __, ...kept } = tags;
  const swapped = Object.entries(kept).map(([name, text]) => [
    name.replace(/^(White|Black)/, (side) => (side === 'White' ? 'Black' : 'White')),
    text,
  ]);
  return { ...Object.fromEntries(swapped), ...(source.kind === 'camera' && { Date: localDate(Date.now()) }) };
}

/** If no move was played in `last`, the next takes its place, with the same colours. */
async function gameAfter(reader: Reader, last: OpenGame, { timeMs }: Frame): Promise<Game | undefined> {
  const { snapshot, recording } = await freshRecorder(reader, {});
  const { game } = last;
  if (!game) return undefined;
  const tags = hasMoves(game) ? rematchTags(game) : game.record.tags;
  const previous = hasMoves(game) ? { id: game.id, tags } : game.record.previous;
  const record = newRecord(snapshot, game.record.source, tags);
  return amended({ id: newId(), record, recording, isCurrent: false }, { previous, timeMs });
}

export class Evening {
  #start: StartOffer;
  #fed: OpenGame;
  #recording: Recording;
  readonly #stills = new StillKeeper();
  readonly #host: EveningHost;
  readonly #signal: AbortSignal;

  constructor(fed: OpenGame, { recording }: Game, host: EveningHost, signal: AbortSignal) {
    [this.#fed, this.#recording, this.#host, this.#signal] = [fed, recording, host, signal];
    this.#start = new StartOffer(fed, host, signal);
  }

  /** A game that has just been deleted still has its last. */
  get recording(): Recording {
    this.#recording = this.#fed.game?.recording ?? this.#recording;
    return this.#recording;
  }

  get offered(): Offered | undefined {
    return this.#start.offered;
  }

  async push(frame: Frame): Promise<void> {
    // The page may have been closed, or the recording stopped, between two games.
    if (!this.recording.setUpAgain) await this.#take(frame);
    if (!this.recording.setUpAgain) return;
    await this.#beginNext(frame);
    await this.#take(frame);
  }

  async #take(frame: Frame): Promise<void> {
    await this.#start.push(frame);
    if (this.#fed.game && !this.#signal.aborted) this.#stills.see(this.#fed.id, frame, this.recording);
  }

  /** The next game is stored before the last leaves the recorder, so that a reload at any moment finds one to go on with. */
  async #beginNext(frame: Frame): Promise<void> {
    const last = this.#fed;
    const game = await gameAfter(this.#host.reader, last, frame);
    this.#signal.throwIfAborted();
    if (!game) return;
    const next = this.#host.open(game);
    await next.goOn(game.record.source);
    if (this.#signal.aborted) await next.discard();
    this.#signal.throwIfAborted();
    [this.#fed, this.#start] = [next, new StartOffer(next, this.#host, this.#signal)];
    this.#host.turnTo(next, last);
    await (last.game && hasMoves(last.game) ? last.makeWay() : last.discard());
  }
}
