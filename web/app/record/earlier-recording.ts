// Earlier releases kept the game in the recorder in a database of its own. It moves into the library, once.
import { deleteDB, openDB } from 'idb';
import * as v from 'valibot';
import { titleOf } from '../../elements/game/tags.js';
import type { Draft } from '../store/items.js';
import { allSteps, insert, keep, load } from '../store/store.js';
import { takeRecorder } from './recorder-lock.js';

const [name, store, key] = ['chesslens-recording', 'games', 'current'];

// Even a damaged record gives up what it can.
const outline = v.object({
  id: v.fallback(v.optional(v.string()), undefined),
  pgn: v.fallback(v.string(), ''),
  tags: v.fallback(v.record(v.string(), v.string()), {}),
  active: v.fallback(v.boolean(), false),
  seenAt: v.fallback(v.number(), 0),
});

const outlineOf = (data: unknown) =>
  v.parse(outline, { pgn: null, tags: null, active: null, seenAt: null, ...Object(data) });

/** Resolves to whether the library has it for good. What the browser refuses stays in memory, so that the game still goes on. */
async function moved(data: unknown): Promise<boolean> {
  const { pgn, tags, active, seenAt, id = `recording-${seenAt}` } = outlineOf(data);
  const listed = await load(id);
  // It was moved before, and the browser failed to delete it here.
  if ((listed?.version ?? 1) > 1 || allSteps().some(({ ids }) => ids.includes(id))) return true;
  if (listed && outlineOf(listed.data).seenAt > seenAt)
    return keep({ draft: { ...listed, current: true }, keepsDate: true });
  if (listed?.notation === pgn) return keep({ draft: { ...listed, data, current: true }, keepsDate: true });
  const title = titleOf(tags, listed?.title ?? '');
  const draft: Draft = {
    id,
    kind: 'recording',
    title,
    notation: pgn,
    unfinished: active,
    current: true,
    data,
    files: [],
  };
  // One that was never listed dates from when it was played.
  return insert({ ...draft, version: 1, savedAt: seenAt || Date.now() }).then(
    () => true,
    () => keep({ draft }),
  );
}

/** Resolves to whether there was a game. */
export async function moveToLibrary(): Promise<boolean> {
  // Calling the upgrade off leaves no database behind where there was none.
  const database = await openDB(name, undefined, {
    upgrade(_, __, ___, transaction) {
      transaction.done.catch(() => undefined);
      transaction.abort();
    },
  });
  const holding = new AbortController();
  try {
    const hasGame = database.objectStoreNames.contains(store) && (await database.count(store, key)) > 0;
    if (hasGame) {
      // A window of the earlier release may still be recording.
      takeRecorder(holding.signal, () => undefined);
      if (!(await moved(await database.get(store, key)))) return true;
      await database.delete(store, key);
    }
    // It waits for any such window to close.
    deleteDB(name).catch(() => undefined);
    return hasGame;
  } finally {
    holding.abort();
    database.close();
  }
}
