// Sets an example up as a user would: in a folder of its own, with the package installed from its tarball.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { root } from '../../scripts/process.mjs';
import { tarball } from '../../scripts/tarball.mjs';

export const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'chesslens-embedding-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', NODE_TEST_CONTEXT: undefined };

/** Gives the standard output. A failure throws with all the output. */
export function runIn(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export function installExample(name) {
  const folder = join(scratch, name);
  const filter = (path) => !['node_modules', 'dist', '.next'].includes(basename(path));
  cpSync(join(root, 'examples', name), folder, { recursive: true, filter });
  runIn(folder, 'npm', 'install', '--include=dev', '--no-audit', '--no-fund', '--prefer-offline', tarball());
  return folder;
}

/** Runs a server until the test ends, and gives the address that it prints. */
export function startServer(context, cwd, command, ...args) {
  const server = spawn(command, args, { cwd, env: { ...env, HOSTNAME: '127.0.0.1' }, detached: true });
  const closed = once(server, 'close');
  context.after(() => {
    // The whole group, since npm starts the server through a shell.
    if (server.exitCode === null) process.kill(-server.pid, 'SIGKILL');
    return closed;
  });
  return new Promise((resolve, reject) => {
    let output = '';
    server.stderr.on('data', (chunk) => (output += chunk));
    server.stdout.on('data', (chunk) => {
      output += chunk;
      const [, address] = stripVTControlCharacters(output).match(/(http:\/\/(localhost|127\.0\.0\.1):\d+\S*)\s/) ?? [];
      if (address) resolve(address);
    });
    closed.then(() => reject(new Error(`The server ended:\n${output}`)));
  });
}
