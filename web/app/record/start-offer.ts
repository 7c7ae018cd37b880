// While a game's frames show no set-up, it offers the position that they do show as the start.
import { ChesslensError, type Reader } from 'chesslens';
import type { Frame } from '../../elements/camera/frames.js';
import { type Game, hasMoves } from './game.js';
import type { OpenGame } from './open-game.js';
import { type HeldGame, withRecorder } from './opening.js';

export interface Offered {
  fen: string;
  doubtfulSquares: string[];
  accept(): Promise<void>;
  /** For a video, which stands still until one of the two is chosen. */
  skip: (() => void) | undefined;
}

// Each look asks the networks, and a diagram that changed with every frame could not be checked.
const lookIntervalMs = 1500;

/** Whether a frame was turned down, so that the next may do. */
export const isRefusal = (error: unknown): error is ChesslensError =>
  error instanceof ChesslensError && (error.code === 'no-board' || error.code === 'invalid-argument');

const mayStartAnywhere = (game: Game | undefined): boolean =>
  game !== undefined && game.record.start !== 'given' && game.recording.corners === null && !hasMoves(game);

/** A recorder that has started from the frame, unless that is not clear. */
function startedFrom(reader: Reader, { picture, timeMs }: Frame): Promise<HeldGame | undefined> {
  return withRecorder(reader, { start: 'seen' }, async (recorder) => ({
    recording: await recorder.push(picture, { timeMs }),
    snapshot: await recorder.snapshot(),
  })).catch((error) => (isRefusal(error) ? undefined : Promise.reject(error)));
}

export class StartOffer {
  offered: Offered | undefined;
  readonly #open: OpenGame;
  readonly #host: { reader: Reader; redraw(): void };
  readonly #signal: AbortSignal;
  #nextLookMs = 0;

  constructor(open: OpenGame, host: { reader: Reader; redraw(): void }, signal: AbortSignal) {
    [this.#open, this.#host, this.#signal] = [open, host, signal];
  }

  /** Hands the frame to the game, and rejects as that does. */
  async push(frame: Frame): Promise<void> {
    try {
      await this.#open.push(frame);
      this.#show(undefined);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (error.code === 'no-board' || !mayStartAnywhere(this.#open.game)) this.#show(undefined);
      else if (frame.timeMs >= this.#nextLookMs && (await this.#look(frame))) return;
      throw error;
    }
  }

  #show(offered: Offered | undefined): void {
    if (offered === this.offered) return;
    this.offered = offered;
    this.#host.redraw();
  }

  /** Resolves to whether the game has started meanwhile. */
  async #look(frame: Frame): Promise<boolean> {
    const seen = await startedFrom(this.#host.reader, frame);
    await this.#open.settled;
    this.#signal.throwIfAborted();
    if (seen && mayStartAnywhere(this.#open.game)) await this.#offer(seen, frame.timeMs);
    this.#signal.throwIfAborted();
    return Boolean(this.#open.game?.recording.corners);
  }

  /** For a video, it resolves once the player has chosen. */
  #offer(seen: HeldGame, timeMs: number): Promise<void> {
    const isVideo = this.#open.game?.record.source.kind === 'video';
    const { startFen: fen, doubtfulSquares } = seen.recording;
    this.#nextLookMs = isVideo ? Number.POSITIVE_INFINITY : timeMs + lookIntervalMs;
    return new Promise((resolve) => {
      const close = () => {
        this.#show(undefined);
        resolve();
      };
      const accept = () => this.#open.startFrom(seen, timeMs).finally(close);
      this.#show({ fen, doubtfulSquares, accept, skip: isVideo ? close : undefined });
      if (isVideo) this.#signal.addEventListener('abort', close);
      else resolve();
    });
  }
}
