// Undo for an element that stands alone. The app keeps its steps in its store instead.

export interface Edit<State> {
  /** The state after it. */
  state: State;
  /** What it did, as a sentence with no full stop, such as "Cleared the board". */
  label: string;
  /** Whether it dropped or replaced work, so that the user is told, and offered an undo. */
  drops?: boolean | undefined;
  /** Edits in a row with the same key are one step, as the letters of a name are. */
  merge?: string | undefined;
}

/** Each step holds the state that taking it leads to. The next to be taken is the last. */
export interface History<State> {
  state: State;
  undo: Edit<State>[];
  redo: Edit<State>[];
}

export type Way = 'undo' | 'redo';

export const startHistory = <State>(state: State): History<State> => ({ state, undo: [], redo: [] });

export function withEdit<State>({ state, undo, redo }: History<State>, edit: Edit<State>): History<State> {
  const merged = edit.merge && redo.length === 0 && edit.merge === undo.at(-1)?.merge ? undo.at(-1) : undefined;
  const step = { ...edit, state: merged ? merged.state : state };
  return { state: edit.state, undo: [...(merged ? undo.slice(0, -1) : undo), step], redo: [] };
}

export function stepped<State>(history: History<State>, way: Way): History<State> {
  const step = history[way].at(-1);
  if (!step) return history;
  const back = way === 'undo' ? 'redo' : 'undo';
  return {
    ...history,
    state: step.state,
    [way]: history[way].slice(0, -1),
    [back]: [...history[back], { ...step, state: history.state }],
  };
}

/** Which way a key asks to go. In a field that is being typed in, the keys are the field's own. */
export function wayOfKey(event: KeyboardEvent): Way | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return undefined;
  if ((event.composedPath()[0] as Element).matches?.(':read-write')) return undefined;
  const key = event.key.toLowerCase();
  return key === 'z' ? (event.shiftKey ? 'redo' : 'undo') : key === 'y' && event.ctrlKey ? 'redo' : undefined;
}
