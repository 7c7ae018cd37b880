// The app's store alone, in a browser. A script there calls `await start()`, which is as good as a restart of the page.
import { build } from 'esbuild';
import { root } from '../../scripts/process.mjs';
import { seeded } from '../fixtures/samples.mjs';
import { openPage } from './browser.mjs';

const contents = ['store', 'unwritten', 'trouble'].map((name) => `export * from './web/app/store/${name}.ts';`);
const { outputFiles } = await build({
  stdin: { contents: contents.join(''), resolveDir: root },
  bundle: true,
  globalName: 'store',
  write: false,
});

function tools(newStore) {
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  Object.assign(window, {
    done,
    /** `window.trouble` is what the page would say. */
    async start() {
      window.store?.otherWindows.close();
      window.store = newStore();
      window.trouble = undefined;
      store.onTrouble((error) => {
        window.trouble = error && store.causeOf(error);
      });
      await store.list();
    },
    put: (id, data, ...files) => ({
      draft: {
        ...{ id, kind: 'position', title: id, notation: '', unfinished: false, data },
        files: files.map((file) => (file instanceof Blob ? file : new Blob([file]))),
      },
    }),
    /** By id, each item's name, data and the texts of its files. */
    async held() {
      const items = await Promise.all((await store.list()).map(({ id }) => store.load(id)));
      const described = items.map(async ({ id, name = null, data, files }) => [
        id,
        { name, data, files: await Promise.all(files.map((file) => file.text())) },
      ]);
      return Object.fromEntries(await Promise.all(described));
    },
    /** How many records each store has. */
    async onDisk() {
      const database = await done(indexedDB.open('chesslens-library'));
      const names = [...database.objectStoreNames];
      const counts = names.map(async (name) => [
        name,
        await done(database.transaction(name).objectStore(name).count()),
      ]);
      return Object.fromEntries(await Promise.all(counts).finally(() => database.close()));
    },
  });
}

/** A page of the site that runs nothing of the app. */
export const blankPage = 'LICENSE.txt';

export async function withStore(page) {
  await page.evaluate(`window.seeded = ${seeded}; (${tools})(() => { ${outputFiles[0].text}; return store; })`);
  return page;
}

export const openStore = async (context) => withStore(await openPage(context, undefined, blankPage));

/** Chromium remembers how much room it had, so the first quota is set before anything is stored. Gives what lifts it. */
export async function limitStorage(page, quotaSize) {
  const devtools = await page.context().newCDPSession(page);
  const setQuota = (quota) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, ...quota });
  await setQuota({ quotaSize });
  return () => setQuota({});
}
