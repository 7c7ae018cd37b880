// The store's steps, against a model that keeps a copy of everything after each.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openStore } from './store.mjs';

/** Runs in the page. Gives `[what, found, expected]` for each check. */
async function walk(seed) {
  const random = seeded(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const some = (choices) => choices.filter(() => random() < 0.4);
  const ids = ['a', 'b', 'c', 'd'];
  const photos = new Map([...'pqrstu'].map((text) => [text, new Blob([text])]));
  // Long texts are stored apart, and are encoded for that.
  const anyData = () => ({ n: random(), crops: pick(['', 'x', 'y', '\ufeff\ud800é']).repeat(5000) });
  const anyPut = (id, state) => {
    state[id] = { name: state[id]?.name ?? null, data: anyData(), files: some([...photos.keys()]) };
    return put(id, state[id].data, ...state[id].files.map((text) => photos.get(text)));
  };
  const checks = [];
  const check = async (what, expected) => checks.push([what, await held(), expected]);

  await start();
  await store.change({ label: '', remove: ids });
  await store.forgetSteps();
  const states = [{}];
  for (const id of some(ids)) await store.keep(anyPut(id, states[0]));
  const writing = [];
  let [at, merging, lastMerge] = [0];

  for (let turn = 0; turn < 30; turn++) {
    const action = pick(['put', 'put', 'type', 'type', 'remove', 'rename', 'several', 'undo', 'restart']);
    const state = { ...states[at] };
    const there = Object.keys(state);
    const edits = { label: action, put: [], remove: [], rename: {} };
    if (action === 'restart') {
      await Promise.all(writing);
      await start();
    } else if (action === 'undo') {
      writing.push(store.takeStep('undo', 'all'), store.takeStep('redo', 'all'));
    } else if (action === 'type') Object.assign(edits, { merge: 'typing', put: [anyPut(merging ?? pick(ids), state)] });
    else {
      const [count, left] = [action === 'several' ? 3 : 1, [...ids]];
      for (const id of Array.from({ length: count }, () => left.splice(Math.floor(random() * left.length), 1)[0])) {
        const edit = there.includes(id) ? (count > 1 ? pick(['put', 'remove', 'rename']) : action) : 'put';
        if (edit === 'put') edits.put.push(anyPut(id, state));
        if (edit === 'rename') state[id] = { ...state[id], name: `name ${turn}` };
        if (edit === 'rename') edits.rename[id] = state[id].name;
        if (edit === 'remove' && delete state[id]) edits.remove.push(id);
      }
    }
    if (action !== 'restart' && action !== 'undo') {
      const typedIn = edits.merge && edits.put[0].draft.id;
      // Typing goes on with its step only while the model's last step is that one.
      if (typedIn && !merging) edits.merge = `typing ${turn}`;
      else if (typedIn) edits.merge = lastMerge;
      lastMerge = edits.merge;
      if (!(typedIn && merging)) at++;
      [states[at], merging] = [state, typedIn];
      writing.push(store.change(edits));
    }
    // Otherwise the next change comes before this one is written.
    if (random() < 0.5) await Promise.all(writing).then(() => check(`turn ${turn}`, states[at]));
  }

  await Promise.all(writing);
  for (const way of ['undo', 'redo']) {
    for (let left = states.length - 1; left > 0; left--) {
      if (random() < 0.2) await start();
      await store.takeStep(way, 'all');
      at += way === 'undo' ? -1 : 1;
      await check(`${way} to ${at}`, states[at]);
    }
    await store.takeStep(way, 'all');
    await start();
    await check(`nothing left to ${way}`, states[at]);
  }

  // Steps that are undone out of order, as the list of recent changes allows, still lead to both ends.
  for (const [way, end] of [
    ['undo', states[0]],
    ['redo', states[at]],
  ]) {
    for (let turn = 0; turn < 6; turn++) await store.takeStep(pick(['undo', 'redo']), [pick(store.allSteps()).id]);
    await Promise.all(states.map(() => store.takeStep(way, 'all')));
    await check(`${way} out of order`, end);
  }

  await store.forgetSteps();
  await start();
  await check('steps forgotten', states[at]);
  const items = Object.values(states[at]);
  const files = items.flatMap((item) => item.files).length;
  checks.push([
    'disk',
    await onDisk(),
    { entries: items.length, contents: items.length, files, steps: 0, versions: 0 },
  ]);
  return JSON.stringify(checks);
}

test('any sequence of changes, undone, gives the start, and redone the end, with no file lost or left', async (context) => {
  const page = await openStore(context);
  for (const seed of [11, 222, 3333, 44444])
    for (const [what, found, expected] of JSON.parse(await page.evaluate(walk, seed)))
      assert.deepEqual(found, expected, `seed ${seed}, ${what}`);
});

test('steps on the same items', async (context) => {
  const page = await openStore(context);
  const inPage = async (script) => {
    await page.evaluate(async () => {
      await start();
      await store.change({ label: '', remove: ['a', 'b'] });
      await store.forgetSteps();
      await Promise.all([store.keep(put('a', 0, 'photo')), store.keep(put('b', 0))]);
    });
    return page.evaluate(script);
  };

  await context.test('undoing a rename leaves later work, and undoing that work leaves a later name', async () => {
    const found = await inPage(async () => {
      await store.change({ label: 'Renamed', topic: 'names', rename: { a: 'First', b: 'Kept' } });
      await store.change({ label: 'Edited', topic: 'edits', put: [put('a', 1)] });
      await store.keep(put('b', 1));
      await store.takeStep('undo', ['names']);
      const unnamed = await held();
      await store.change({ label: 'Renamed', rename: { a: 'Second' } });
      await store.takeStep('undo', ['edits']);
      return [unnamed, (await held()).a];
    });
    const unnamed = { name: null, data: 1, files: [] };
    assert.deepEqual(found, [
      { a: unnamed, b: unnamed },
      { name: 'Second', data: 0, files: ['photo'] },
    ]);
  });

  await context.test('a change does not merge into a step that a later one has built on', async () => {
    const found = await inPage(async () => {
      await store.change({ label: 'Both', merge: 'key', put: [put('a', 1), put('b', 1)] });
      await store.change({ label: 'One', put: [put('b', 2)] });
      await store.change({ label: 'Other', merge: 'key', put: [put('a', 2)] });
      for (const _ of 'abc') await store.takeStep('undo', 'all');
      return Object.values(await held()).map(({ data }) => data);
    });
    assert.deepEqual(found, [0, 0]);
  });

  await context.test('a new change ends the redo of its own items alone, and frees their files', async () => {
    const found = await inPage(async () => {
      await store.change({ label: 'A', put: [put('a', 1, 'undone')] });
      await store.change({ label: 'B', put: [put('b', 1)] });
      for (const _ of 'ab') await store.takeStep('undo', 'all');
      await store.change({ label: 'C', remove: ['a'] });
      return [store.allSteps().map(({ label }) => label), (await onDisk()).files];
    });
    assert.deepEqual(found, [['B', 'C'], 1]);
  });

  await context.test('a reading that is queued behind a deletion does not bring the item back', async () => {
    const found = await inPage(async () => {
      const twice = [1, 2].map(() => store.change({ label: 'Deleted', remove: ['a'] }));
      await Promise.all([...twice, store.keep(put('a', 1))]);
      return [await store.isGone('a'), store.allSteps().length];
    });
    assert.deepEqual(found, [true, 1]);
  });

  await context.test('what was deleted is gone for good after 30 days', async () => {
    const found = await inPage(async () => {
      await store.change({ label: 'Deleted', remove: ['a'] });
      const [{ now }, files] = [Date, []];
      for (const days of [29, 31]) {
        Date.now = () => now() + days * 86_400_000;
        await start();
        await store.flush();
        files.push((await onDisk()).files);
      }
      Date.now = now;
      return files;
    });
    assert.deepEqual(found, [1, 0]);
  });
});
