// The FEN, which can be typed over.
import type { PositionDescription, Reader } from 'chesslens';
import { byId } from '../elements.js';
import type { Board } from './board.js';
import { descriptionOf } from './description.js';
import { type Position, withFen } from './position.js';

export interface FenField {
  /** To be called when the position changes. Its FEN comes later. */
  follow(): void;
  /** Neither this nor `fail` takes away what the player has typed since the change. */
  show(fen: string): void;
  fail(reason: string): void;
}

export function startFenField(reader: Reader, current: () => Board): FenField {
  const field = byId<HTMLTextAreaElement>('fen');
  const refusal = byId('fen-refusal');
  /** A run of typing is one step to undo. */
  let run: { before: Position; typed: Position } | undefined;
  let isTypedOver = false;
  let checking = new AbortController();

  function refuse(reason: string): void {
    refusal.textContent = reason;
    refusal.hidden = !reason;
    field.ariaInvalid = String(Boolean(reason));
  }

  function apply(description: PositionDescription): void {
    const board = current();
    const earlier = run?.typed;
    const before = run?.before ?? board.position;
    const typed = withFen(before, description);
    run = { before, typed };
    if (earlier) board.revise((position) => (position === earlier ? typed : position));
    else board.commit(typed);
  }

  /** The diagram follows the typing. Only finished text is tidied, or refused. */
  async function take(isFinished: boolean): Promise<void> {
    checking.abort();
    checking = new AbortController();
    const { signal } = checking;
    isTypedOver = true;
    try {
      const { position } = current();
      const [typed, present] = await Promise.all([
        reader.describePosition(field.value, { signal }),
        descriptionOf(reader, position),
      ]);
      signal.throwIfAborted();
      if (typed.fen !== present.fen) apply(typed);
      refuse('');
      if (isFinished) [field.value, run] = [typed.fen, undefined];
    } catch (error) {
      if (isFinished && !signal.aborted) refuse((error as Error).message);
    }
  }

  field.addEventListener('input', (event) => take((event as InputEvent).inputType === 'insertFromPaste'));
  field.addEventListener('change', () => take(true));
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    take(true);
  });

  return {
    follow() {
      if (current().position === run?.typed) return;
      checking.abort();
      [run, isTypedOver] = [undefined, false];
      refuse('');
    },
    show(fen) {
      if (isTypedOver) return;
      field.value = fen;
      refuse('');
    },
    fail(reason) {
      if (!isTypedOver) field.value = '';
      refuse(reason);
    },
  };
}
