// Installs the package as its users do, from a copy of the repository that has nothing built in it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { copyRepository, tarball } from '../../scripts/tarball.mjs';
import { frames, moves } from '../fixtures/frames.mjs';
import { placementOf, wood } from '../fixtures/samples.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'chesslens-install-'));
after(() => rmSync(scratch, { recursive: true }));

const toolchain = join(scratch, 'toolchain');
const env = { ...process.env, CHESSLENS_CACHE: toolchain, NODE_TEST_CONTEXT: undefined };
const inFolder = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function gitUrl() {
  const repository = join(scratch, 'repository');
  copyRepository(repository);
  inFolder(repository, 'git', 'init');
  inFolder(repository, 'git', 'add', '.');
  inFolder(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Copy');
  return `git+${pathToFileURL(repository)}`;
}

const sources = { 'a git URL': gitUrl, 'the tarball': tarball };

for (const [name, source] of Object.entries(sources)) {
  test(`installed from ${name}, the API and the command read a photo and a game`, () => {
    const app = join(scratch, name);
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{}');
    inFolder(app, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source());
    // It never disposes of its reader, and has to end all the same.
    const program = `import { createReader } from 'chesslens';
      console.log((await (await createReader()).readBoard(process.argv[1])).fen);`;
    assert.equal(
      placementOf(inFolder(app, process.execPath, '--input-type=module', '-e', program, wood.path)),
      wood.fen,
    );
    assert.equal(placementOf(inFolder(app, 'npx', '--no', 'chesslens', 'board', wood.path)), wood.fen);
    const game = inFolder(app, 'npx', '--no', 'chesslens', 'game', '--json', ...frames.map(({ path }) => path));
    assert.deepEqual(JSON.parse(game).moves, moves);
    assert.equal(existsSync(toolchain), false);
  });
}
