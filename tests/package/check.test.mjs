// `npm test` itself: a fault in its scheduler or its cache could pass for a success.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { knownPasses, packageInputs } from '../../scripts/check/passes.mjs';
import { perform } from '../../scripts/check/perform.mjs';
import { schedule } from '../../scripts/check/schedule.mjs';
import { root } from '../../scripts/process.mjs';
import { folderWith } from './command.mjs';

const step = (name, kind, ...needs) => ({ name, kind, needs });

/** For each step that started, the names of all that ran at that moment. */
async function startsOf(steps, failing) {
  const running = new Set();
  const starts = [];
  async function pretend(step) {
    starts.push([...running.add(step.name)].join(' '));
    await setImmediate();
    running.delete(step.name);
    return { step, passed: step.name !== failing };
  }
  await schedule(steps, pretend, 2);
  return starts;
}

test('a failed step stops those that need it, and no other', async () => {
  const steps = [step('c', 'node', 'b'), step('b', 'node', 'a'), step('a', 'node'), step('d', 'node', 'a')];
  assert.deepEqual(await startsOf(steps, 'b'), ['a', 'b', 'b d']);
});

test('tests have a core each, and a browser is paired with Node while it can be', async () => {
  const steps = [step('b1', 'browser'), step('b2', 'browser'), step('b3', 'browser'), step('n', 'node')];
  assert.deepEqual(await startsOf(steps), ['b1', 'b1 n', 'n b2', 'b2 b3']);
});

test('a step whose process throws has failed, and its output is kept', async () => {
  const { passed, output, cpuSeconds } = await perform(step('no such step', 'node'), false);
  assert.equal(passed, false);
  assert.match(output, /There is no step "no such step"/);
  assert.ok(cpuSeconds > 0);
});

test("a pass holds only for a test of the package, and only until a file other than the page's changes", (context) => {
  const files = { 'core/rules.cpp': 'a', 'web/app/main.ts': 'a' };
  const folder = folderWith(context, files);
  const passes = () => knownPasses(() => packageInputs(folder, Object.keys(files)), join(folder, 'passes'));
  const names = ['tests/package/pgn.test.mjs', 'tests/package/install.test.mjs', 'tests/web/pile.test.mjs', 'biome'];
  const known = () => names.filter(passes().has);
  assert.deepEqual(known(), []);
  passes().add(names);
  writeFileSync(join(folder, 'web/app/main.ts'), 'b');
  assert.deepEqual(known(), names.slice(0, 1));
  writeFileSync(join(folder, 'core/rules.cpp'), 'b');
  assert.deepEqual(known(), []);

  const overtaken = passes();
  writeFileSync(join(folder, 'core/rules.cpp'), 'c');
  overtaken.add(names);
  assert.deepEqual(known(), []);
  writeFileSync(join(folder, 'core/rules.cpp'), 'b');
  assert.deepEqual(known(), []);
});

test('of several processes one fills a folder of the cache, also after another was killed at it', async (context) => {
  const cache = mkdtempSync(join(tmpdir(), 'chesslens-cache-'));
  context.after(() => rmSync(cache, { recursive: true }));
  const fills = join(cache, 'fills');
  function ask(ending) {
    const program = `import { appendFileSync } from 'node:fs';
      import { cached } from './scripts/toolchain/cache.mjs';
      cached('tool', 1, () => {
        appendFileSync(process.argv[1], '.');
        ${ending};
      });`;
    const options = { cwd: root, env: { CHESSLENS_CACHE: cache } };
    return promisify(execFile)(process.execPath, ['--input-type=module', '-e', program, fills], options);
  }
  await assert.rejects(ask(`process.kill(process.pid, 'SIGKILL')`), { signal: 'SIGKILL' });
  const slowly = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300)';
  await Promise.all([ask(slowly), ask(slowly), ask(slowly)]);
  assert.equal(readFileSync(fills, 'utf8'), '..');
});
