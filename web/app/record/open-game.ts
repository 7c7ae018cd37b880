// A recorded game that this window has open. It takes frames and edits in turn, stores each change before it is shown, and
// follows what an undo, the library or another window does to its item.
import type { Reader, Recording } from 'chesslens';
import type { Frame } from '../../elements/camera/frames.js';
import { type Tags, tagEdit } from '../../elements/game/tags.js';
import { messageOf } from '../../elements/parts/element.js';
import type { Item } from '../store/items.js';
import { change, forgetSteps, isGone, keep, load, onChange } from '../store/store.js';
import {
  afterFrame,
  amended,
  corrected,
  describeCorrection,
  ended,
  type Game,
  hasMoves,
  isBlank,
  placementIn,
} from './game.js';
import { GameRecorder } from './game-recorder.js';
import { keepLeftOver } from './left-over.js';
import { freshRecorder, type HeldGame, openRecord } from './opening.js';
import { type Fix, lastPart, pliesOf } from './parts.js';
import { type GameRecord, recordIn, type Source } from './record.js';
import { GameWriter } from './writer.js';

/** That of the steps that take a game out of the recorder. */
export const recorderTopic = 'recorder';

// With no move played, the recorder still learns the light, and a video still advances.
const longestUnsavedMs = 10_000;

const gist = ({ corners, state, pgn: _, ...game }: Recording) =>
  JSON.stringify([game, corners === null, state === 'lost']);

const isStillSuggested = (recording: Recording, { part, ply, accepted }: Fix): boolean =>
  part === recording.laterParts.length &&
  ply === lastPart(recording).moves.length &&
  accepted?.join() === recording.suggestion.join();

export class OpenGame {
  readonly id: string;
  readonly writer: GameWriter;
  /** Undefined while it loads, and if it `isGone` or `unopened`. */
  game: Game | undefined;
  isGone = false;
  unopened: { item: Item | undefined; reason: string } | undefined;
  readonly #reader: Reader;
  readonly #recorder: GameRecorder;
  readonly #show: () => void;
  #queue: Promise<unknown> = Promise.resolve();
  #isNew: boolean;
  #isFed = false;
  /** Whether this window knows more of the game than the store does. */
  #isAhead = false;
  #savedAt = 0;

  /** A game that is given is a new one, and is stored once it goes on. */
  constructor(reader: Reader, game: Game | string, show: () => void) {
    [this.#reader, this.#recorder, this.writer] = [reader, new GameRecorder(reader), new GameWriter(reader)];
    [this.id, this.game] = typeof game === 'string' ? [game, undefined] : [game.id, game];
    [this.#isNew, this.#show] = [this.game !== undefined, show];
    onChange((id, by) => id === this.id && by !== this.writer && this.#follow());
    if (!this.#isNew) this.#follow();
  }

  /** Resolves once what has been asked of it so far is done. */
  get settled(): Promise<unknown> {
    return this.#queue;
  }

  /** From now on it takes frames, as the game in the recorder. */
  goOn(source: Source): Promise<void> {
    return this.#withGame(async (game) => {
      [this.#isFed, this.game] = [true, amended({ ...game, isCurrent: true }, { source, active: true })];
      await this.#save();
    });
  }

  /** Whether the frames that are fed to it are no longer wanted. */
  get isEnded(): boolean {
    return this.#isFed && !this.game?.record.active;
  }

  push({ picture, timeMs }: Frame): Promise<void> {
    const seenAt = Date.now();
    return this.#withGame(async (game) => {
      if (!this.#isFed || !game.record.active) return;
      this.#amend({ timeMs, seenAt });
      this.#isAhead = true;
      const recording = await this.#recorder.use(game.record.snapshot, (recorder) =>
        recorder.push(picture, { timeMs }),
      );
      const isNews = gist(afterFrame(game, recording).recording) !== gist(game.recording);
      if (isNews || Math.abs(seenAt - this.#savedAt) > longestUnsavedMs)
        await this.#save((now) => afterFrame(now, recording));
      else this.game = this.game && afterFrame(this.game, recording);
    });
  }

  /** No more frames come. If another window has `taken` over, it is that one's turn to write. */
  pause(how: 'stopped' | 'broken-off' | 'taken'): Promise<void> {
    return this.#inTurn(async () => {
      const stops = how === 'stopped' && this.game?.record.active;
      this.#isFed = false;
      if (how === 'taken') {
        this.#isAhead = false;
        this.#follow();
      } else if (stops || this.#isAhead) await this.#save((game) => (stops ? amended(game, { active: false }) : game));
    });
  }

  save(): Promise<void> {
    return this.#withGame(() => this.#save());
  }

  tag(tags: Tags, name: string): void {
    this.#amend({ tags });
    if (this.game) this.writer.step(this.game, tagEdit(name));
    this.#show();
  }

  settleStart(): void {
    if (!this.game) return;
    this.game = amended(this.game, { settledStart: placementIn(this.game.recording.startFen) });
    this.writer.step(this.game, { label: 'Confirmed the start position' });
    this.#show();
  }

  correct(fix: Fix): Promise<void> {
    const { accepted, ...correction } = fix;
    return this.#withGame(async ({ record, recording: before }) => {
      // A frame may have been under way at the tap.
      if (accepted && !isStillSuggested(before, fix))
        throw new Error('The board has changed since those moves were shown, so they were not added.');
      // An undo has to find the game just as it was.
      if (this.#isAhead) await this.#save();
      const [recording, snapshot] = await this.#recorder.use(
        this.game?.record.snapshot ?? record.snapshot,
        async (recorder) =>
          [await (accepted ? recorder.accept() : recorder.correct(correction)), await recorder.snapshot()] as const,
      );
      // An undo or a deletion that has come meanwhile wins.
      if ((await isGone(this.id)) || this.writer.isStale || !this.game) return this.#recorder.release();
      this.game = corrected(this.game, fix, snapshot, recording);
      await this.writer.step(this.game, describeCorrection(fix, before, recording));
    });
  }

  /** Forgets where the board is and what it looks like, unless a move has been recorded. */
  findAgain(): Promise<void> {
    return this.#withGame(async ({ record, recording }) => {
      if (pliesOf(recording).length > 0) return;
      const fen = record.start === 'given' ? recording.startFen : undefined;
      await this.#restart(await freshRecorder(this.#reader, { fen }), {
        start: fen ? 'given' : 'set-up',
        foundMs: null,
      });
    });
  }

  /** Goes on with a recorder that took its start from the frame at `foundMs`, unless the game has begun meanwhile. */
  startFrom(seen: HeldGame, foundMs: number): Promise<void> {
    return this.#withGame(async (game) => {
      if (game.recording.corners === null && !hasMoves(game)) await this.#restart(seen, { start: 'seen', foundMs });
    });
  }

  /** Takes it out of the recorder. It stays in the library, unless there is nothing in it. */
  putAway(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#isAhead) await this.#save();
      const [game, item] = [this.game, this.unopened?.item];
      if (item?.current) await keep({ draft: { ...item, current: undefined }, keepsDate: true });
      if (!game?.isCurrent) return;
      const step = { topic: recorderTopic, drops: true };
      if (isBlank(game)) {
        [this.game, this.isGone] = [undefined, true];
        await change({ ...step, label: 'Discarded a game with no moves', remove: [this.id], by: this.writer });
        return;
      }
      const label = `${game.record.active ? 'Ended the game, and moved it' : 'Moved the game'} to the library`;
      this.game = { ...ended(game), isCurrent: false };
      await this.writer.step(this.game, { ...step, label }, { keepsDate: true });
    });
  }

  /** Leaves the recorder to the next game of the evening. Like the two below, it is no step of the user's. */
  makeWay(): Promise<void> {
    return this.#withGame(() => {
      this.#isFed = false;
      return this.#save((game) => amended({ ...game, isCurrent: false }, { active: false }));
    });
  }

  /** Returns to the recorder, at the frame that the next game had come to without a move. */
  comeBack({ timeMs, seenAt }: GameRecord): Promise<void> {
    return this.#withGame(() => this.#save((game) => amended({ ...game, isCurrent: true }, { timeMs, seenAt }), true));
  }

  /** Removes a game in which nothing was played, for good. */
  discard(): Promise<void> {
    return this.#withGame(async () => {
      [this.game, this.isGone, this.#isFed] = [undefined, true, false];
      await change({ label: 'Discarded a game with no moves', remove: [this.id], by: this.writer });
      await forgetSteps([this.id]);
    });
  }

  #restart({ snapshot, recording }: HeldGame, change: Pick<GameRecord, 'start' | 'foundMs'>): Promise<void> {
    this.#recorder.release();
    this.game &&= amended({ ...this.game, recording }, { ...change, snapshot });
    return this.#save();
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work).finally(() => {
      if (!this.#isFed) this.#recorder.release();
      this.#show();
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #withGame(work: (game: Game) => Promise<void>): Promise<void> {
    return this.#inTurn(async () => this.game && work(this.game));
  }

  /** A tag is typed out of turn, so whatever has waited starts from the game as it is by then. */
  #amend(change: Partial<GameRecord>): void {
    this.game &&= amended(this.game, change);
  }

  async #save(edit = (game: Game) => game, keepsDate = false): Promise<void> {
    if (!this.game) return;
    const snapshot = await this.#recorder.snapshot(this.game.record.snapshot);
    await this.writer.notation(edit(this.game)).pgn.catch(() => undefined);
    this.game = edit(amended(this.game, { snapshot, saves: this.game.record.saves + 1 }));
    const isNew = this.#isNew;
    [this.#isNew, this.#savedAt] = [false, Date.now()];
    this.#isAhead = !(await this.writer.keep(this.game, { isNew, keepsDate }));
  }

  #follow(): void {
    this.writer.isStale = true;
    this.#inTurn(async () => {
      this.writer.isStale = false;
      const item = await load(this.id);
      try {
        if (item) return await this.#adopt(item);
        this.isGone = await isGone(this.id);
        if (!this.isGone && this.game) return;
        this.unopened = this.isGone ? undefined : { item, reason: 'The browser did not hand it over.' };
      } catch (error) {
        [this.isGone, this.unopened] = [false, { item, reason: messageOf(error) }];
      }
      [this.game, this.#isAhead] = [undefined, false];
    });
  }

  async #adopt(item: Item): Promise<void> {
    const [stored, before] = [recordIn(item), this.game];
    if (!stored) throw new Error('It is damaged, or from a newer chesslens.');
    const own = before && (this.#isFed || this.#isAhead) ? before.record : undefined;
    const latest = own ? { ...own, snapshot: await this.#recorder.snapshot(own.snapshot) } : stored.latest;
    const opened = await openRecord(this.#reader, { ...stored, latest });
    if (opened.record.snapshot !== latest?.snapshot) this.#recorder.release();
    const typed = this.game?.record.tags !== before?.record.tags ? this.game?.record.tags : undefined;
    const record = { ...opened.record, tags: typed ?? opened.record.tags };
    this.game = { id: this.id, record, recording: opened.recording, isCurrent: item.current === true };
    [this.isGone, this.unopened] = [false, undefined];
    await keepLeftOver(this.#reader, this.id, opened);
    if (latest) await this.#save(undefined, !own);
  }
}
