/** Later releases may add codes. */
export type ErrorCode =
  'no-board' | 'no-scoresheet' | 'unsupported-image' | 'too-large' | 'asset-load' | 'invalid-argument';

export class ChesslensError extends Error {
  override readonly name = 'ChesslensError';
  readonly code: ErrorCode;
  /** For a move that could be several: each of them, spelled so that it cannot be misread. */
  declare readonly choices?: string[];

  constructor(code: ErrorCode, message: string, choices?: string[]) {
    super(message);
    this.code = code;
    if (choices) this.choices = choices;
  }
}

export function invalid(message: string): never {
  throw new ChesslensError('invalid-argument', message);
}

/** A result or a failure as plain data, since an error loses its class and code on the way out of a worker. */
export type Outcome<Value> = { value: Value } | { code?: ErrorCode; message: string; choices?: string[] | undefined };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export async function toOutcome<Value>(work: Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work };
  } catch (error) {
    return {
      message: messageOf(error),
      ...(error instanceof ChesslensError && { code: error.code, choices: error.choices }),
    };
  }
}

export function fromOutcome<Value>(outcome: Outcome<Value>): Value {
  if ('value' in outcome) return outcome.value;
  throw outcome.code ? new ChesslensError(outcome.code, outcome.message, outcome.choices) : new Error(outcome.message);
}

/** Says which of a call's several pictures a failure is about. */
export async function withContext<Value>(culprit: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof ChesslensError ? new ChesslensError(error.code, `${culprit}: ${error.message}`) : error;
  }
}

/** Names the one of several views that fails. */
export const ofView = <Value>(index: number, views: unknown[], work: () => Promise<Value>): Promise<Value> =>
  views.length > 1 ? withContext(`Photo ${index + 1}`, work) : work();
