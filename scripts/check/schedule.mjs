// Runs steps side by side, each as soon as those that it needs have passed and there is room for it.
import { availableParallelism } from 'node:os';

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {'download' | 'browser' | 'node' | 'spare'} kind a `spare` step gets only the time that the others leave
 * @property {string[]} needs the names of other steps
 * @property {() => unknown} work
 */

/** @typedef {{ step: Step, passed: boolean, seconds: number, cpuSeconds: number, output: string, isKnown?: boolean }} Outcome */

/** Tests have a core each, because those in a browser fail when they are starved. */
const poolOf = { download: 'downloads', browser: 'tests', node: 'tests', spare: 'spare' };

/**
 * @param {Step[]} steps the most urgent first
 * @param {(step: Step) => Promise<Outcome>} perform
 * @param {number} [cores]
 * @returns {Promise<Outcome[]>} of every step but those that needed one that failed
 */
export async function schedule(steps, perform, cores = availableParallelism()) {
  const waiting = new Set(steps);
  /** @type {Map<Step, Promise<Outcome>>} */
  const running = new Map();
  /** @type {Outcome[]} */
  const outcomes = [];

  /** @param {(step: Step) => boolean} matches */
  const count = (matches) => [...running.keys()].filter(matches).length;
  /** @param {string} name */
  const hasPassed = (name) => outcomes.some(({ step, passed }) => passed && step.name === name);
  /** @param {Step} step */
  const hasRoom = ({ kind }) => kind === 'download' || count((other) => poolOf[other.kind] === poolOf[kind]) < cores;
  /** A browser's test waits much of the time, so it pairs best with one that computes. @param {Step} step */
  const crowding = ({ kind }) => count((other) => other.kind === kind);

  while (true) {
    const ready = [...waiting].filter((step) => step.needs.every(hasPassed) && hasRoom(step));
    const [next] = ready.sort((a, b) => crowding(a) - crowding(b));
    if (next) {
      waiting.delete(next);
      running.set(next, perform(next));
    } else if (running.size > 0) {
      const outcome = await Promise.race(running.values());
      running.delete(outcome.step);
      outcomes.push(outcome);
    } else return outcomes;
  }
}
