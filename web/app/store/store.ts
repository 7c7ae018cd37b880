// All that the app keeps: positions, games, the running recording and profiles, and the steps that undo their changes.
import type { Way } from '../../elements/parts/history.js';
import { withLaterRecording } from '../record/stepped.js';
import { readEntries, readItem, readSteps, readVersions, writeNotation } from './database.js';
import { type Draft, type Entry, type Item, isKind, kinds, type Notation, newId } from './items.js';
import { expired, nextStep, overtakenBy, type Scope, type Step, stepsUpTo, stepToMerge } from './steps.js';
import { flush, otherWindows, report, unwritten, writeNow } from './unwritten.js';

export interface Put {
  draft: Draft;
  /** The change does not wait for it, since the page may be closed meanwhile. */
  notation?: Promise<Notation> | undefined;
  /** For a change that leaves the content as it is, so that a backup still knows the item. */
  keepsDate?: boolean | undefined;
}

export interface Keep extends Put {
  /** Asked when its turn has come, since a deletion or an undo may be ahead of it. `before` is null if there is no item. */
  onlyIf?: ((before: Item | null) => boolean) | undefined;
}

export interface Change extends Pick<Step, 'label' | 'topic' | 'merge' | 'drops'> {
  put?: Put[];
  remove?: string[];
  /** New names by id. Renaming leaves an item's date as it is. */
  rename?: Record<string, string>;
  /** Whoever made it, so that they can tell it from the changes that they have to follow. */
  by?: object;
}

/** `by` is undefined after an undo, a redo, or a change in another window. */
export type ChangeListener = (id: string, by: object | undefined) => void;
/** Told what this window has just done, or nothing if the steps changed in another way. */
export type StepListener = (taken?: { step: Step; way: Way | 'do'; others: number }) => void;

const changeListeners: ChangeListener[] = [];
const stepListeners: StepListener[] = [];
let steps: Step[] = [];
let queue: Promise<unknown> = Promise.resolve();

/** Changes read what they replace, so each waits for those before it. None waits for a write. */
function inTurn<Result>(work: () => Promise<Result> | Result): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

function announce(ids: Iterable<string>, by?: object): void {
  for (const id of ids) for (const listener of changeListeners) listener(id, by);
}

function setSteps(next: Step[], taken?: Parameters<StepListener>[0]): void {
  steps = next.toSorted((a, b) => a.at - b.at);
  for (const listener of stepListeners) listener(taken);
}

function without(dropped: Step[]): Step[] {
  for (const { id } of dropped) unwritten.steps.set(id, null);
  return steps.filter((step) => !dropped.includes(step));
}

async function loadSteps(): Promise<void> {
  const own = new Map(unwritten.steps);
  const stored = (await readSteps().catch(() => steps)).filter(({ id }) => !own.has(id));
  steps = [...stored, ...[...own.values()].flatMap((whole) => whole?.step ?? [])].sort((a, b) => a.at - b.at);
  setSteps(without(expired(steps, Date.now())));
  flush();
}

inTurn(loadSteps);
otherWindows.addEventListener('message', ({ data: id }: MessageEvent<string>) => {
  inTurn(loadSteps);
  if (id) announce([id]);
});

async function current(id: string): Promise<Item | null> {
  return (unwritten.items.has(id) ? unwritten.items.get(id) : await readItem(id).catch(() => undefined)) ?? null;
}

async function versionsOf({ id }: Step): Promise<(Item | null)[] | undefined> {
  return unwritten.steps.get(id)?.versions ?? readVersions(id).catch(report);
}

function itemFrom({ draft, notation, keepsDate }: Put, before: Item | null | undefined): Item {
  const name = draft.name ?? before?.name;
  const savedAt = keepsDate && before ? before.savedAt : Date.now();
  const item = { ...draft, name, version: kinds[draft.kind].version, savedAt, due: notation && newId() };
  // If the reader fails, the library asks again when it lists the item.
  notation?.then((written) => notate(item, written)).catch(() => undefined);
  return item;
}

async function areStored(ids: Promise<string[]>): Promise<boolean> {
  const tried = new Map((await ids).map((id) => [id, unwritten.items.get(id)]));
  await flush();
  if ([...tried].some(([id, item]) => unwritten.items.has(id) && unwritten.items.get(id) !== item)) await flush();
  return [...tried.keys()].every((id) => !unwritten.items.has(id));
}

/**
 * Stores what is no step of the user's: a new item, a reading that has arrived, a frame's progress.
 * Resolves to whether the browser stored it. If not, the page says why.
 */
export function keep(put: Keep, by?: object): Promise<boolean> {
  const { id } = put.draft;
  put.notation?.catch(() => undefined);
  return areStored(
    inTurn(async () => {
      const before = await current(id);
      if (put.onlyIf?.(before) === false) return [];
      unwritten.items.set(id, itemFrom(put, before));
      announce([id], by);
      return [id];
    }),
  );
}

/** Changes any number of items as one step that can be undone. Resolves as `keep` does. */
export function change({ put = [], remove = [], rename = {}, by, ...described }: Change): Promise<boolean> {
  const ids = [...new Set([...put.map(({ draft }) => draft.id), ...remove, ...Object.keys(rename)])];
  for (const { notation } of put) notation?.catch(() => undefined);
  async function apply(): Promise<string[]> {
    const before = await Promise.all(ids.map(current));
    const was = (id: string) => before[ids.indexOf(id)];
    // A second tap on Delete finds nothing left to do.
    if (put.length === 0 && before.every((item) => !item)) return [];
    const merged = stepToMerge(steps, ids, described.merge);
    const mergedVersions = merged && (await versionsOf(merged));
    const at = Math.max(Date.now(), (steps.at(-1)?.at ?? 0) + 1);
    const step = { id: newId(), ids, ...(mergedVersions && merged), ...described, at };

    for (const [id, name] of Object.entries(rename)) {
      const item = was(id);
      if (item) unwritten.items.set(id, { ...item, name });
    }
    for (const one of put) unwritten.items.set(one.draft.id, itemFrom(one, was(one.draft.id)));
    for (const id of remove) unwritten.items.set(id, null);
    steps = [...without(overtakenBy(steps, ids)).filter(({ id }) => id !== step.id), step];
    unwritten.steps.set(step.id, { step, versions: mergedVersions ?? before });
    setSteps(without(expired(steps, at)), { step, way: 'do', others: 0 });
    announce(ids, by);
    return ids;
  }
  return areStored(inTurn(apply));
}

/** Undoes or redoes the next step of a scope, which may name a step by its id. With none, it does nothing. */
export async function takeStep(way: Way, scope: Scope): Promise<void> {
  await inTurn(async () => {
    const wanted = nextStep(steps, way, scope);
    if (!wanted) return;
    const path = stepsUpTo(steps, way, wanted);
    const ids = [...new Set(path.flatMap((step) => step.ids))];
    const [found, versions] = await Promise.all([Promise.all(ids.map(current)), Promise.all(path.map(versionsOf))]);
    if (versions.includes(undefined)) return;

    const items = new Map(ids.map((id, index) => [id, found[index] ?? null]));
    const undoneAt =
      way === 'undo' ? Math.max(Date.now(), ...steps.map((step) => (step.undoneAt ?? 0) + 1)) : undefined;
    const taken = path.map((old, index) => {
      const step = { ...old, undoneAt };
      unwritten.steps.set(step.id, { step, versions: step.ids.map((id) => items.get(id) ?? null) });
      for (const [place, id] of step.ids.entries())
        items.set(id, withLaterRecording(versions[index]?.[place] ?? null, items.get(id) ?? null));
      return step;
    });
    for (const [id, item] of items) unwritten.items.set(id, item);
    const others = steps.filter((step) => !path.includes(step));
    setSteps([...others, ...taken], { step: wanted, way, others: path.length - 1 });
    announce(ids);
  });
  await flush();
}

/** Oldest first. */
export const allSteps = (): readonly Step[] => steps;

/** Gives up the steps of these items, or of all, for good, and the room that they take. */
export async function forgetSteps(ids?: readonly string[]): Promise<void> {
  await inTurn(() => setSteps(without(steps.filter((step) => !ids || step.ids.some((id) => ids.includes(id))))));
  await flush();
}

/** Gives an item the notation that was due, unless it has changed since. */
export function notate({ id, due }: Entry, notation: Notation): Promise<void> {
  return inTurn(async () => {
    const waiting = unwritten.items.get(id);
    if (due && waiting?.due === due) {
      unwritten.items.set(id, { ...waiting, ...notation, due: undefined });
      flush();
    } else if (due && !unwritten.items.has(id)) await writeNotation(id, due, notation).catch(() => undefined);
  });
}

export const load = (id: string): Promise<Item | undefined> => inTurn(async () => (await current(id)) ?? undefined);

/** The latest first. */
export function list(): Promise<Entry[]> {
  return inTurn(async () => {
    const own = new Map(unwritten.items);
    const stored = (await readEntries().catch(report)) ?? [];
    const entries = stored.filter(({ id, kind }) => isKind(kind) && !own.has(id));
    for (const item of own.values()) {
      if (!item) continue;
      const { data: _, files: __, ...entry } = item;
      entries.push(entry);
    }
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  });
}

/** Whether the item is known not to be there, as opposed to the browser not answering. */
export function isGone(id: string): Promise<boolean> {
  return inTurn(async () =>
    unwritten.items.has(id) ? !unwritten.items.get(id) : (await readItem(id).catch(() => null)) === undefined,
  );
}

/** Stores an item just as it is, with its own version and date. Rejects if the browser refuses. */
export function insert(item: Item): Promise<void> {
  return inTurn(async () => {
    await flush();
    await writeNow({ items: new Map([[item.id, item]]), steps: new Map() });
    unwritten.items.delete(item.id);
    announce([item.id]);
  });
}

export function onChange(listener: ChangeListener): void {
  changeListeners.push(listener);
}

export function onSteps(listener: StepListener): void {
  stepListeners.push(listener);
}
