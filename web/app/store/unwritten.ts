// Changes on their way to the database. What the browser will not store stays here, so that the screens need not care.
import { type Writes, write } from './database.js';

export const unwritten: Writes = { items: new Map(), steps: new Map() };

const troubleListeners: ((trouble: unknown) => void)[] = [];
export const otherWindows = new BroadcastChannel('chesslens-library');
let writing: Promise<unknown> = Promise.resolve();
let waiting: Promise<void> | undefined;
let hasAskedToPersist = false;

/** Told the error when the browser refuses a change, and undefined once everything is stored. */
export function onTrouble(listener: (trouble: unknown) => void): void {
  troubleListeners.push(listener);
}

export function report(trouble: unknown): undefined {
  for (const listener of troubleListeners) listener(trouble);
}

/** Rejects if the browser refuses. */
export async function writeNow(writes: Writes): Promise<void> {
  await write(writes);
  for (const kind of ['items', 'steps'] as const)
    for (const [id, value] of writes[kind]) if (unwritten[kind].get(id) === value) unwritten[kind].delete(id);
  for (const id of writes.items.size > 0 ? writes.items.keys() : ['']) otherWindows.postMessage(id);
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;
}

/** One picture that does not fit must not hold up the rest. Dropped steps go first, since they make room. */
function pieceByPiece({ items, steps }: Writes): Writes[] {
  const stepsThatAre = (isDropped: boolean): Writes => ({
    items: new Map(),
    steps: new Map([...steps].filter(([, whole]) => (whole === null) === isDropped)),
  });
  const eachItem = [...items].map((entry): Writes => ({ items: new Map([entry]), steps: new Map() }));
  return [stepsThatAre(true), ...eachItem, stepsThatAre(false)].filter(({ items, steps }) => items.size + steps.size);
}

async function writeAll(): Promise<void> {
  waiting = undefined;
  const all: Writes = { items: new Map(unwritten.items), steps: new Map(unwritten.steps) };
  if (all.items.size + all.steps.size === 0) return;
  let trouble: unknown;
  await writeNow(all).catch(async () => {
    for (const piece of pieceByPiece(all))
      await writeNow(piece).catch((error) => {
        trouble ??= error;
      });
  });
  report(trouble);
}

/** Changes that come faster than they are written go together. It resolves once those made so far have been tried. */
export function flush(): Promise<void> {
  waiting ??= writing.then(writeAll);
  writing = waiting;
  return waiting;
}
