// Lets one process at a time do a piece of work, such as filling a folder of the cache.
import { mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';

const retryMs = 250;

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/** A lock is a link that names its holder's process, because a link is made in one step. @param {string} lock */
function take(lock) {
  try {
    symlinkSync(String(process.pid), lock);
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    return false;
  }
}

/** @param {string} lock @returns {boolean} whether its holder ended without giving it back */
function isAbandoned(lock) {
  try {
    const holder = Number(readlinkSync(lock));
    // In a container, the next run may well get the same number.
    if (holder === process.pid) return true;
    process.kill(holder, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/**
 * Waits until no other process holds the lock, and holds it during `work`.
 * @template T
 * @param {string} lock a path
 * @param {() => T} work synchronous
 * @returns {T}
 */
export function withLock(lock, work) {
  mkdirSync(dirname(lock), { recursive: true });
  while (!take(lock)) {
    if (!isAbandoned(lock)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, retryMs);
    // Of two that find it abandoned, the slower must not remove the lock that the faster has just taken.
    else withLock(`${lock}.break`, () => isAbandoned(lock) && rmSync(lock));
  }
  try {
    return work();
  } finally {
    rmSync(lock);
  }
}
