// Reads and writes the library's IndexedDB. A write is one transaction, and rejects if the browser refuses it.
import { inBatches } from '../../elements/parts/batches.js';
import { abridgers } from './changes.js';
import { inTransaction, stillKeys, type Transaction } from './connection.js';
import type { Entry, Notation } from './items.js';
import { type FileRef, knownFile, packed, rememberFile, type Snapshot, unpacked } from './snapshots.js';
import type { Step } from './steps.js';

/** For each of the step's `ids`, the item on its other side, or null where there was none. */
export interface WholeStep {
  step: Step;
  versions: (Snapshot | null)[];
}

/** By id. Null deletes. */
export interface Writes {
  items: Map<string, Snapshot | null>;
  steps: Map<string, WholeStep | null>;
}

const entriesAtOnce = 500;

// Among a version's needs, it stands for all of a recording's stills.
const allStills = 'stills';

const keysUnder = (id: string) => IDBKeyRange.bound([id], [id, []]);

export function readEntries(): Promise<Entry[]> {
  return inTransaction('readonly', async (transaction) => {
    const entries: Entry[] = [];
    for (let last: Entry | undefined; ; last = entries.at(-1)) {
      const rest = last ? IDBKeyRange.lowerBound(last.id, true) : null;
      const some = await transaction.objectStore('entries').getAll(rest, entriesAtOnce);
      entries.push(...some);
      if (some.length < entriesAtOnce) return entries;
    }
  });
}

export const readSteps = (): Promise<Step[]> =>
  inTransaction('readonly', (transaction) => transaction.objectStore('steps').getAll());

export const readSnapshots = (ids: readonly string[]): Promise<(Snapshot | null)[]> =>
  inTransaction('readonly', (transaction) =>
    inBatches(ids, async (id) => {
      const [entry, content] = await Promise.all([
        transaction.objectStore('entries').get(id),
        transaction.objectStore('contents').get(id),
      ]);
      return entry ? { entry, data: content?.data, files: content?.files.map((key) => ({ key })) ?? [] } : null;
    }),
  );

/** Gives each of their files its `blob`. */
export async function readFiles(snapshots: readonly Snapshot[]): Promise<void> {
  const unread = snapshots.flatMap(({ entry, files }) => files.flatMap((file) => (file.blob ? [] : { entry, file })));
  if (unread.length === 0) return;
  await inTransaction('readonly', (transaction) =>
    inBatches(unread, async ({ entry, file }) => {
      const { key } = file;
      const known = knownFile(key);
      const stored = known ? undefined : await transaction.objectStore('files').get([entry.id, key]);
      file.blob =
        known ?? knownFile(key) ?? rememberFile(new Blob(stored ? [stored.bytes] : [], { type: stored?.type }), key);
    }),
  );
}

/** Undefined if another window has given the step up. */
export function readVersions({ id: stepId, ids }: Step): Promise<(Snapshot | null)[] | undefined> {
  return inTransaction('readonly', async (transaction) => {
    if ((await transaction.objectStore('versions').count(keysUnder(stepId))) < ids.length) return undefined;
    return inBatches(ids, async (id) => {
      const version = (await transaction.objectStore('versions').get([stepId, id]))?.version;
      if (!version) return null;
      const texts = await Promise.all(version.texts.map((key) => transaction.objectStore('files').get([id, key])));
      return unpacked(
        version,
        texts.map((text) => (text ? JSON.parse(new TextDecoder().decode(text.bytes)) : '')),
      );
    });
  });
}

export const snapshotsIn = ({ items, steps }: Writes): Snapshot[] =>
  [...items.values(), ...[...steps.values()].flatMap((whole) => whole?.versions ?? [])].flatMap((one) => one ?? []);

/** The files in memory that an item does not have on disk. */
async function newFiles(transaction: Transaction<'readwrite'>, writes: Writes) {
  const held = new Map<string, [id: string, Required<FileRef>]>();
  for (const { entry, files } of snapshotsIn(writes))
    for (const { key, blob } of files) if (blob) held.set(`${key} ${entry.id}`, [entry.id, { key, blob }]);
  const found = await inBatches(held.values(), async ([id, file]) =>
    (await transaction.objectStore('files').getKey([id, file.key])) ? [] : [{ id, ...file }],
  );
  return found.flat();
}

async function writeItem(transaction: Transaction<'readwrite'>, id: string, item: Snapshot | null): Promise<unknown> {
  const [entries, contents] = [transaction.objectStore('entries'), transaction.objectStore('contents')];
  if (!item) return Promise.all([contents.delete(id), entries.delete(id)]);
  await contents.put({ data: item.data, files: item.files.map(({ key }) => key) }, id);
  return entries.put(item.entry, id);
}

async function writeStep(transaction: Transaction<'readwrite'>, { step, versions }: WholeStep): Promise<void> {
  const files = transaction.objectStore('files');
  await transaction.objectStore('steps').put(step);
  await inBatches(step.ids.entries(), async ([index, id]) => {
    const whole = versions[index];
    const snapshot = (whole && step.only && abridgers[whole.entry.kind]?.(whole)) || whole;
    const { version = null, texts = [] } = snapshot ? packed(snapshot) : {};
    for (const [key, text] of texts) {
      if (await files.getKey([id, key])) continue;
      // As JSON, any text survives being encoded.
      const bytes = new TextEncoder().encode(JSON.stringify(text)).buffer;
      await files.put({ type: 'application/json', bytes }, [id, key]);
    }
    const needs = [...(version?.files ?? []), ...(version?.texts ?? [])].map((key): [string, string] => [id, key]);
    if (version?.entry.kind === 'recording') needs.push([id, allStills]);
    await transaction.objectStore('versions').put({ version, needs }, [step.id, id]);
  });
}

/** Resolves to the ids of its items. */
async function deleteStep(transaction: Transaction<'readwrite'>, id: string): Promise<string[]> {
  const [steps, versions] = [transaction.objectStore('steps'), transaction.objectStore('versions')];
  const [step] = await Promise.all([steps.get(id), steps.delete(id), versions.delete(keysUnder(id))]);
  return step?.ids ?? [];
}

/** Deletes the files of an item that neither it nor any of its steps needs. */
async function sweep(transaction: Transaction<'readwrite'>, id: string, item?: Snapshot | null): Promise<void> {
  const [files, needs] = [transaction.objectStore('files'), transaction.objectStore('versions').index('needs')];
  const stored = await files.getAllKeys(keysUnder(id));
  if (stored.length === 0) return;
  const own =
    item === undefined ? (await transaction.objectStore('contents').get(id))?.files : item?.files.map(({ key }) => key);
  if (!own && !(await needs.getKey([id, allStills]))) await files.delete(stillKeys(id));
  const others = stored.filter(([, key]) => typeof key === 'string' && !own?.includes(key));
  await inBatches(others, async (key) => (await needs.getKey(key)) ?? files.delete(key));
}

/** Resolves to the files whose bytes it lacks. Nothing is written unless there are none. */
async function writeIn(
  transaction: Transaction<'readwrite'>,
  writes: Writes,
  bytesOf: Map<Blob, ArrayBuffer>,
): Promise<Blob[]> {
  const added = await newFiles(transaction, writes);
  const unread = added.flatMap(({ blob }) => (bytesOf.has(blob) ? [] : blob));
  if (unread.length > 0) return [...new Set(unread)];

  for (const { id, key, blob } of added)
    await transaction.objectStore('files').put({ type: blob.type, bytes: bytesOf.get(blob) as ArrayBuffer }, [id, key]);
  await inBatches(writes.items, ([id, item]) => writeItem(transaction, id, item));
  const stepped = await inBatches(writes.steps, async ([id, whole]) =>
    whole ? writeStep(transaction, whole).then(() => whole.step.ids) : deleteStep(transaction, id),
  );
  const touched = new Set([...writes.items.keys(), ...stepped.flat()]);
  await inBatches(touched, (id) => sweep(transaction, id, writes.items.get(id)));
  return [];
}

/** A transaction cannot wait for a file to be read, so one that finds new files is made again. */
export async function write(writes: Writes): Promise<void> {
  const bytesOf = new Map<Blob, ArrayBuffer>();
  let unread: Blob[] = [];
  do {
    await Promise.all(unread.map(async (file) => bytesOf.set(file, await file.arrayBuffer())));
    unread = await inTransaction('readwrite', (transaction) => writeIn(transaction, writes, bytesOf));
  } while (unread.length > 0);
}

/** It does nothing if the item has changed again, in any window. */
export function writeNotation(id: string, due: string, notation: Notation): Promise<void> {
  return inTransaction('readwrite', async (transaction) => {
    const entries = transaction.objectStore('entries');
    const entry = await entries.get(id);
    if (entry?.due === due) await entries.put({ ...entry, ...notation, due: undefined }, id);
  });
}
