// What the parts of the editor ask of their element.
import type { Reader } from 'chesslens';
import type { LitElement } from 'lit';
import type { Edit } from '../parts/history.js';
import type { BoardState } from './position.js';

export interface EditorHost {
  element: LitElement & { state: BoardState | undefined; hosted: boolean };
  reader(): Promise<Reader>;
  isDisabled(): boolean;
  commit(edit: Edit<BoardState | undefined>): void;
  /** The value has to wait for something that a part has begun, or to follow something that it has changed. */
  rewrite(): void;
}

/** A store keeps its steps across restarts and windows, so a count would not do. */
export const newMergeKey = (): string => `${Date.now()}-${Math.random()}`;
