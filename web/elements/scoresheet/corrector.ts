// Takes the user's corrections one after another, each on the state that the last has left, and leads from doubt to doubt.
import { ChesslensError } from 'chesslens';
import type { GivenMove } from '../game/move-entry.js';
import type { Edit } from '../parts/history.js';
import { type Editor, type Means, settle } from './edits.js';
import { firstPly, lastPly, plyAfterReplacing, plyAfterSettling } from './plies.js';
import { isSameReading, type ScoresheetState } from './state.js';
import { type Task, TaskQueue } from './task-queue.js';

/** The part of the review in which an edit was asked for, and in which its progress or its failure is shown. */
export type Part = 'move' | 'pages';

interface EditTask extends Task {
  part: Part;
  /** The ply at which it adds a move to the game. */
  adds?: number | undefined;
}

export interface CorrectorHost {
  state(): ScoresheetState | undefined;
  means(signal: AbortSignal): Promise<Means>;
  edit(edit: Edit<ScoresheetState>): void;
  /** The pages could not be read again. */
  onFailure(error: unknown): void;
  onChange(): void;
}

export class Corrector {
  /** The ply on view. */
  ply = 0;
  /** Why the last move that was given there was not taken. */
  refusal: Error | undefined;
  readonly tasks: TaskQueue<EditTask>;
  readonly #host: CorrectorHost;
  #known: ScoresheetState | undefined;
  #selections = 0;

  constructor(host: CorrectorHost) {
    this.#host = host;
    this.tasks = new TaskQueue(host.onChange);
  }

  /** To be called when the state has changed. One that came from elsewhere, as by an undo, wins over the work under way. */
  follow(): void {
    const [known, state] = [this.#known, this.#host.state()];
    this.#known = state;
    if (isSameReading(known, state)) return;
    this.tasks.cancel();
    this.select(plyAfterReplacing(known, state, this.ply));
  }

  select(ply: number): void {
    this.#selections++;
    this.#goTo(ply);
  }

  #goTo(ply: number, refusal?: Error): void {
    [this.ply, this.refusal] = [Math.max(0, Math.min(ply, lastPly(this.#host.state()))), refusal];
    this.#host.onChange();
  }

  async #apply(editor: Editor, signal: AbortSignal): Promise<void> {
    const means = await this.#host.means(signal);
    const before = this.#host.state();
    const edit = before && (await editor(before, means));
    this.follow();
    signal.throwIfAborted();
    if (!edit) return;
    const { change, ...described } = edit;
    this.#known = { ...(this.#known ?? before), ...change };
    this.#host.edit({ ...described, state: this.#known });
    this.ply = Math.min(this.ply, lastPly(this.#known));
  }

  give(move: GivenMove): void {
    // Moves that are typed faster than they can be added follow one another.
    const ahead = move.typed ? this.tasks.waiting.at(-1)?.adds : undefined;
    const isAtEnd = this.ply === lastPly(this.#host.state());
    const [ply, selections] = [isAtEnd && ahead !== undefined ? ahead + 1 : this.ply, this.#selections];
    const run = async (signal: AbortSignal) => {
      const before = this.#host.state()?.sheet;
      // The move that it was to follow has been refused.
      if (!before || (this.refusal && ply > before.moves.length)) return;
      try {
        await this.#apply(settle(ply, move), signal);
      } catch (error) {
        if (signal.aborted || !(error instanceof ChesslensError && error.code === 'invalid-argument')) throw error;
        this.#selections++;
        return this.#goTo(ply, error);
      }
      // A user who has gone to another move meanwhile stays there.
      if (selections === this.#selections) this.#goTo(plyAfterSettling(before, this.#known?.sheet ?? before, ply));
    };
    this.refusal = undefined;
    this.tasks.add({ part: 'move', adds: isAtEnd && move.san !== null ? ply : undefined, run });
  }

  readAgain(editor: Editor, part: Part): void {
    const selections = this.#selections;
    const run = async (signal: AbortSignal) => {
      await this.#apply(editor, signal).catch((error) => {
        if (!signal.aborted) this.#host.onFailure(error);
        throw error;
      });
      if (part === 'pages' && selections === this.#selections) this.#goTo(firstPly(this.#known));
    };
    this.tasks.add({ part, doing: 'Reading the pages…', run });
  }
}
