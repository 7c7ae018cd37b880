/** A call overtakes the waiting ones of a lower priority, and interrupts a running one between its steps. */
export type Priority = 'high' | 'normal' | 'low';

export interface AbortOptions {
  signal?: AbortSignal | undefined;
}

export interface CallOptions extends AbortOptions {
  /** Left out, it is `high` for a correction and for a recorder's or a viewfinder's calls, and else `normal`. */
  priority?: Priority | undefined;
}
