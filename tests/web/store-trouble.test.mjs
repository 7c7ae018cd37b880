// The store when the browser drops its connection, has an older database, or has no room.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from './shell.mjs';
import { blankPage, openStore } from './store.mjs';

const item = (data, ...files) => ({ name: null, data, files });

for (const name of ['InvalidStateError', 'UnknownError']) {
  test(`a connection that fails with ${name}, as one that iOS has dropped, is opened anew`, async (context) => {
    const page = await openStore(context);
    const found = await page.evaluate(async (name) => {
      const [used, dropped] = [new Set(), new Set()];
      let isServerDown = false;
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        if (isServerDown || dropped.has(this))
          throw new DOMException('Connection to Indexed Database server lost', name);
        used.add(this);
        return transaction.apply(this, given);
      };
      const afterDrop = (work) => {
        for (const database of used) dropped.add(database);
        return work();
      };
      await start();
      const stored = [
        await afterDrop(() => store.keep(put('a', 1, 'photo'))),
        await afterDrop(() => store.change({ label: 'Edited', put: [put('a', 2, 'other'), put('b', 1)] })),
      ];
      await afterDrop(() => store.takeStep('undo', 'all'));
      const undone = [await afterDrop(held), trouble];

      // Not even a new connection works for a while.
      isServerDown = true;
      stored.push(await store.change({ label: 'Edited', put: [put('a', 3, 'third')] }));
      const said = trouble;
      isServerDown = false;
      document.dispatchEvent(new Event('visibilitychange'));
      await store.flush();
      const mended = trouble;
      await start();
      const restarted = await held();
      await store.takeStep('undo', 'all');
      return { stored, undone, said, mended, restarted, isGone: await store.isGone('a') };
    }, name);
    assert.deepEqual(found, {
      stored: [true, true, false],
      undone: [{ a: item(1, 'photo') }, undefined],
      said: 'The browser has lost its connection to the library. It is tried again with each change.',
      mended: undefined,
      restarted: { a: item(3, 'third') },
      isGone: false,
    });
  });
}

/** Another window, which has a database of version 1 open. The releases that made one close it when they are asked. */
async function openOldWindow(page, isAnswering) {
  const old = await page.context().newPage();
  await old.goto(`./${blankPage}`);
  await old.evaluate(async (isAnswering) => {
    const opening = indexedDB.open('chesslens-library', 1);
    opening.onupgradeneeded = () => {
      const [entries, contents, files] = ['entries', 'contents', 'files'].map((name) =>
        opening.result.createObjectStore(name),
      );
      entries.put({ id: 'a', kind: 'position', version: 1, savedAt: 1, title: 'a', notation: '', name: 'Mine' }, 'a');
      contents.put({ data: 1, files: ['key'] }, 'a');
      files.put({ type: 'image/jpeg', bytes: new TextEncoder().encode('photo').buffer }, ['a', 'key']);
    };
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    window.database = opening.result;
    if (isAnswering) database.onversionchange = () => database.close();
  }, isAnswering);
  return old;
}
const oldItem = { name: 'Mine', data: 1, files: ['photo'] };

test('a database of version 1 is upgraded while a window of the old release has it open', async (context) => {
  const page = await openStore(context);
  await openOldWindow(page, true);
  const found = await page.evaluate(async () => {
    await start();
    const upgraded = await held();
    await store.change({ label: 'Deleted', remove: ['a'] });
    await start();
    await store.takeStep('undo', 'all');
    return [upgraded, await held(), trouble];
  });
  assert.deepEqual(found, [{ a: oldItem }, { a: oldItem }, undefined]);
});

test('an old window that does not let go is named, and nothing is lost while it holds on', async (context) => {
  const page = await openStore(context);
  const old = await openOldWindow(page, false);
  await page.evaluate(async () => {
    await start();
    store.onChange((id) => Object.assign(window, { announced: id }));
    await store.keep(put('b', 2, 'new'));
  });
  assert.match(await page.evaluate(() => trouble), /older chesslens in another window/);
  await old.close();
  await eventually(() => page.evaluate(() => [trouble, announced]), [undefined, 'a']);
  assert.deepEqual(await page.evaluate(() => start().then(held)), { a: oldItem, b: item(2, 'new') });
});

test('a later release may take the database over, and this one then asks for a reload', async (context) => {
  const page = await openStore(context);
  const said = await page.evaluate(async () => {
    await start();
    await done(indexedDB.open('chesslens-library', 3));
    return [await store.keep(put('a', 1)), trouble, await held()];
  });
  assert.deepEqual(said, [false, 'A newer chesslens has taken over the library. Reload the page.', { a: item(1) }]);
});

test('with storage full, a change of several items is stored whole or not at all, and others go ahead', async (context) => {
  const page = await openStore(context);
  const found = await page.evaluate(async () => {
    // Under a real quota, Chromium may go on counting the bytes that it refused, and then refuses the small item too.
    const { put: realPut } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value.bytes?.byteLength > 1_000_000) throw new DOMException('', 'QuotaExceededError');
      return realPut.call(this, value, key);
    };
    const noise = (kilobytes) =>
      new Blob(Array.from({ length: kilobytes }, () => crypto.getRandomValues(new Uint8Array(1000))));
    const dataOnDisk = async () => {
      const database = await done(indexedDB.open('chesslens-library'));
      const contents = await done(database.transaction('contents').objectStore('contents').getAll());
      return contents.map(({ data }) => data);
    };
    await start();
    await store.keep(put('a', 'joined', 'page'));
    const stored = await Promise.all([
      store.change({ label: 'Parted', put: [put('a', 'first'), put('b', 'second', noise(2000))] }),
      store.keep(put('c', 'small')),
    ]);
    const whileFull = [await dataOnDisk(), (await store.load('b')).data, trouble.split('.')[0]];
    await store.takeStep('undo', 'all');
    await store.forgetSteps();
    const said = trouble;
    await start();
    return { stored, whileFull, said, restarted: await held() };
  });
  assert.deepEqual(found, {
    stored: [false, true],
    whileFull: [['joined', 'small'], 'second', 'This device’s storage is full'],
    said: undefined,
    restarted: { a: item('joined', 'page'), c: item('small') },
  });
});

test('with storage forbidden, changes are held in memory, and can be undone there', async (context) => {
  const page = await openStore(context);
  const found = await page.evaluate(async () => {
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    });
    await start();
    await store.keep(put('a', 1, 'photo'));
    await store.change({ label: 'Replaced', remove: ['a'], put: [put('b', 2)] });
    const changed = await held();
    await store.takeStep('undo', 'all');
    return [changed, await held(), trouble.split('.')[0]];
  });
  assert.deepEqual(found, [
    { b: item(2) },
    { a: item(1, 'photo') },
    'This browser does not let chesslens store anything',
  ]);
});
