// Changes on their way to the database. What the browser will not store stays here, so that the screens need not care.
import { hasOpened } from './connection.js';
import { readFiles, readSnapshots, readVersions, snapshotsIn, type Writes, write } from './database.js';
import type { Snapshot } from './snapshots.js';
import type { Step } from './steps.js';

const noWrites = (): Writes => ({ items: new Map(), steps: new Map() });
const isEmpty = ({ items, steps }: Writes) => items.size + steps.size === 0;

export const unwritten = noWrites();
/** Each message has the ids of the items that were written. */
export const otherWindows = new BroadcastChannel('chesslens-library');

const troubleListeners: ((trouble: unknown) => void)[] = [];
let latestTrouble: unknown;
let writing: Promise<unknown> = Promise.resolve();
let waiting: Promise<void> | undefined;
let hasAskedToPersist = false;

/** Told the error when the browser refuses a change, and undefined once everything is stored. */
export function onTrouble(listener: (trouble: unknown) => void): void {
  troubleListeners.push(listener);
  if (latestTrouble) listener(latestTrouble);
}

export function report(trouble: unknown): undefined {
  latestTrouble = trouble;
  for (const listener of troubleListeners) listener(trouble);
}

/** Takes back the report of a read that failed. */
export function reportRead(): void {
  if (latestTrouble && isEmpty(unwritten)) report(undefined);
}

/** The items as they are now, by id: null if there is none, and undefined if the browser will not say. */
export async function snapshotsOf(ids: readonly string[]): Promise<Map<string, Snapshot | null | undefined>> {
  const found = new Map(ids.map((id) => [id, unwritten.items.get(id)]));
  const others = ids.filter((id) => found.get(id) === undefined);
  const stored = others.length > 0 ? await readSnapshots(others).catch(report) : [];
  for (const [index, id] of others.entries()) found.set(id, stored ? stored[index] : hasOpened() ? undefined : null);
  return found;
}

export async function versionsOf(step: Step): Promise<(Snapshot | null)[] | undefined> {
  return unwritten.steps.get(step.id)?.versions ?? readVersions(step).catch(report);
}

/** Rejects if the browser refuses. */
export async function writeNow(writes: Writes): Promise<void> {
  if (isEmpty(writes)) return;
  await write(writes);
  for (const kind of ['items', 'steps'] as const)
    for (const [id, value] of writes[kind]) if (unwritten[kind].get(id) === value) unwritten[kind].delete(id);
  otherWindows.postMessage([...writes.items.keys()]);
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;
}

/** Items that one step has changed stay together, with their steps: pages may have moved from one to another. */
function independentParts({ items, steps }: Writes): Writes[] {
  const partOf = new Map([...items].map(([id, item]) => [id, { ...noWrites(), items: new Map([[id, item]]) }]));
  const members = new Map<Writes, string[]>([...partOf].map(([id, part]) => [part, [id]]));
  for (const [stepId, whole] of steps) {
    if (!whole) continue;
    const parts = [...new Set(whole.step.ids.flatMap((id) => partOf.get(id) ?? []))];
    const joined: Writes = {
      items: new Map(parts.flatMap((part) => [...part.items])),
      steps: new Map([...parts.flatMap((part) => [...part.steps]), [stepId, whole]]),
    };
    const ids = new Set([...whole.step.ids, ...parts.flatMap((part) => members.get(part) ?? [])]);
    members.set(joined, [...ids]);
    for (const id of ids) partOf.set(id, joined);
  }
  return [...new Set(partOf.values())];
}

/** One picture that does not fit must not hold up the rest. Resolves to the first refusal. */
async function writePartByPart(all: Writes): Promise<unknown> {
  // A file is deleted as soon as nothing on disk needs it, which may be before what needs it here is written.
  await readFiles(snapshotsIn(all));
  // Dropped steps go first, since they make room.
  await writeNow({ ...noWrites(), steps: new Map([...all.steps].filter(([, whole]) => !whole)) });
  let trouble: unknown;
  for (const part of independentParts(all)) {
    await writeNow(part).catch(async (error) => {
      trouble ??= error;
      // The work itself matters more than undoing it after a restart.
      if (part.steps.size > 0) await writeNow({ ...noWrites(), items: part.items }).catch(() => undefined);
    });
  }
  return trouble;
}

async function writeAll(): Promise<void> {
  waiting = undefined;
  const all: Writes = { items: new Map(unwritten.items), steps: new Map(unwritten.steps) };
  if (isEmpty(all)) return;
  const trouble = await writeNow(all)
    .catch(() => writePartByPart(all))
    .catch((error) => error);
  report(trouble);
}

/** Changes that come faster than they are written go together. It resolves once those made so far have been tried. */
export function flush(): Promise<void> {
  waiting ??= writing.then(writeAll);
  writing = waiting;
  return waiting;
}

// The user may have made room meanwhile, and a page that is being hidden may never be shown again.
document.addEventListener('visibilitychange', flush);
