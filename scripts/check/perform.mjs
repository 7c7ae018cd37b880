// Runs a step in a process of its own, and times it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { root } from '../process.mjs';

const logFolder = join(root, 'build/logs');

const lowestPriority = 19;
// Node cannot tell a child's processor time, and the shell's `times` can.
const timed = '"$@" 3>&-; status=$?; times >&3; exit $status';

/** @param {string} times as in `0m1.5s 0m0.2s` */
function secondsIn(times) {
  const spans = [...times.matchAll(/(\d+)m([\d.]+)s/g)];
  return spans.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
}

/**
 * @param {import('./schedule.mjs').Step} step
 * @param {boolean} givesWay to every other process
 * @returns {Promise<import('./schedule.mjs').Outcome>}
 */
export async function perform(step, givesWay) {
  mkdirSync(logFolder, { recursive: true });
  const logPath = join(logFolder, `${step.name.replace(/\W+/g, '-')}.log`);
  const log = openSync(logPath, 'w');
  const niceness = String(givesWay ? lowestPriority : 0);
  const command = ['nice', '-n', niceness, process.execPath, 'scripts/check/step.mjs', step.name];
  const start = performance.now();
  const child = spawn('sh', ['-c', timed, 'sh', ...command], { cwd: root, stdio: ['ignore', log, log, 'pipe'] });
  const timesPipe = /** @type {import('node:stream').Readable} */ (child.stdio[3]);
  const [times, [status]] = await Promise.all([text(timesPipe), once(child, 'close')]);
  closeSync(log);
  return {
    step,
    passed: status === 0,
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: secondsIn(times),
    output: readFileSync(logPath, 'utf8'),
  };
}
