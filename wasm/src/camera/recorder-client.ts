// The caller's half of a recorder.
import { checkedCorners, checkedCorrection, checkedText } from '../arguments.js';
import type { Connection } from '../connection.js';
import { fromOutcome, invalid, type Outcome } from '../errors.js';
import type { Call, Service } from '../service.js';
import { parseProfile, parseSnapshot } from './formats.js';
import type { RecorderStart } from './service.js';
import type { RecorderOf, RecordGameOptions } from './types.js';

function checkedStart({ resume, profile, corners, fen }: RecordGameOptions): RecorderStart {
  if (resume != null) return { resume: parseSnapshot(resume) };
  const setup = { profile: profile == null ? null : parseProfile(profile), corners: checkedCorners(corners) ?? null };
  return { setup, fen: checkedText('fen', fen) };
}

function checkedTime(timeMs: number | undefined): number | undefined {
  if (timeMs == null) return undefined;
  return Number.isFinite(timeMs) ? timeMs : invalid('`timeMs` must be a finite number of milliseconds.');
}

function recorderOn<Prepared>(
  connection: Connection<Prepared>,
  service: Service<Prepared>,
  id: number,
): RecorderOf<unknown> {
  let lastTurn: Promise<unknown> = Promise.resolve();
  let disposal: Promise<void> | undefined;

  // Pictures take unequal times to prepare, so each call is sent only when those before it have ended.
  async function inTurn<Value>(
    signal: AbortSignal | undefined,
    send: (call: () => Promise<Call>) => Promise<Outcome<Value>>,
  ): Promise<Value> {
    if (disposal) invalid('This recorder was disposed of. Start another with `recordGame`.');
    if (!connection.runs(service) && !connection.isDisposed()) {
      invalid(
        "This recorder ended when the reader's worker stopped. Pass its last snapshot to `recordGame` as `resume`.",
      );
    }
    const earlier = lastTurn;
    const result = connection.request(signal, async ({ call }) => send(() => earlier.then(call)));
    lastTurn = Promise.allSettled([earlier, result]).then(() => undefined);
    return result;
  }

  async function close(): Promise<void> {
    await lastTurn;
    // A worker that stops meanwhile frees the recorder too.
    if (connection.runs(service)) await connection.request(undefined, () => service.close(id)).catch(() => undefined);
  }

  return {
    push: (frame, options) =>
      inTurn(options?.signal, (call) => {
        const timeMs = checkedTime(options?.timeMs);
        return connection.withPicture(frame, async (sent) => service.push(await call(), id, sent, timeMs));
      }),
    correct: (correction) =>
      inTurn(correction?.signal, async (call) => {
        const checked = checkedCorrection(correction);
        return service.correct(await call(), id, checked);
      }),
    current: () => inTurn(undefined, async (call) => service.current(await call(), id)),
    snapshot: () => inTurn(undefined, async (call) => service.snapshot(await call(), id)),
    dispose() {
      disposal ??= close();
      return disposal;
    },
  };
}

export function recordGame<Prepared>(
  connection: Connection<Prepared>,
  options: RecordGameOptions,
): Promise<RecorderOf<unknown>> {
  return connection.request(options.signal, async ({ service, call, id, wanted }) => {
    fromOutcome(await service.startRecorder(call(), checkedStart(options)));
    if (!wanted()) service.close(id);
    return { value: recorderOn(connection, service, id) };
  });
}
