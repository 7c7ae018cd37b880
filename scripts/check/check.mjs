// Runs some steps and all that they need, and reports on them.
import { markdownTable } from '../table.mjs';
import { knownPasses } from './passes.mjs';
import { perform } from './perform.mjs';
import { schedule } from './schedule.mjs';
import { parts, stepNamed, steps } from './steps.mjs';

/** @import { Outcome, Step } from './schedule.mjs' */

/** @param {Step[]} wanted */
function withNeeds(wanted) {
  const names = new Set(wanted.map(({ name }) => name));
  for (const name of names) for (const need of stepNamed(name).needs) names.add(need);
  return steps.filter(({ name }) => names.has(name));
}

/** @param {number} seconds */
function clock(seconds) {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** @param {Outcome} outcome */
function print({ step, passed, seconds, output }) {
  // A build's progress tells nothing once it is over.
  const isShown = !passed || Object.values(parts).some((part) => part.includes(step));
  console.log(`== ${step.name} ${passed ? 'passed' : 'FAILED'} in ${clock(seconds)} ==`);
  if (isShown && output) console.log(output);
}

/** @param {Step[]} chosen @param {Outcome[]} outcomes @param {number} wallSeconds of the whole run */
function timesTable(chosen, outcomes, wallSeconds) {
  /** @param {string} name @param {Step[]} group @param {number} [seconds] */
  function row(name, group, seconds) {
    const done = outcomes.filter(({ step }) => group.includes(step));
    const total = (/** @type {'seconds' | 'cpuSeconds'} */ key) => done.reduce((sum, outcome) => sum + outcome[key], 0);
    const success = done.every(({ isKnown }) => isKnown) ? 'passed before' : '';
    const result = done.some(({ passed }) => !passed) ? 'FAILED' : done.length < group.length ? 'not run' : success;
    return { step: name, wall: clock(seconds ?? total('seconds')), processor: clock(total('cpuSeconds')), result };
  }
  const inParts = Object.values(parts).flat();
  const rows = chosen.filter((step) => !inParts.includes(step)).map((step) => row(step.name, [step]));
  for (const [name, part] of Object.entries(parts)) {
    const group = chosen.filter((step) => part.includes(step));
    if (group.length > 1) rows.push(row(name, group), ...group.map((step) => row(`  ${step.name}`, [step])));
    else rows.push(...group.map((step) => row(step.name, [step])));
  }
  return markdownTable([...rows, row('all', chosen, wallSeconds)]);
}

/** @param {string[]} names of parts or of their steps @param {Record<string, Step[]>} choices */
function named(names, choices) {
  return names.flatMap((name) => {
    const found = Object.hasOwn(choices, name)
      ? choices[name]
      : Object.values(choices).flatMap((part) => part.filter((step) => step.name === name));
    if (found.length === 0)
      throw new Error(`There is no part "${name}". Choose from ${Object.keys(choices).join(', ')}.`);
    return found;
  });
}

/** Runs the parts that the command line names, or all. A failure stops only what needs it. @param {Record<string, Step[]>} choices */
export async function check(choices) {
  const names = process.argv.slice(2);
  const chosen = withNeeds(named(names.length > 0 ? names : Object.keys(choices), choices));
  const hasNodeTests = chosen.some(({ name }) => name.endsWith('.test.mjs'));
  const start = performance.now();
  const passes = knownPasses();
  const runsAll = names.length > 0 || Boolean(process.env.CI);
  const outcomes = await schedule(chosen, async (step) => {
    if (!runsAll && passes.has(step.name))
      return { step, passed: true, seconds: 0, cpuSeconds: 0, output: '', isKnown: true };
    console.log(`-- ${step.name}`);
    const outcome = await perform(step, hasNodeTests && step.kind === 'spare');
    print(outcome);
    return outcome;
  });
  // The end of a long log is all that some readers get.
  if (chosen.length > 1) for (const outcome of outcomes.filter(({ passed }) => !passed)) print(outcome);
  passes.add(outcomes.filter(({ passed }) => passed).map(({ step }) => step.name));
  console.log(`\n${timesTable(chosen, outcomes, (performance.now() - start) / 1000)}`);
  const failed = outcomes.filter(({ passed }) => !passed).map(({ step }) => step.name);
  if (failed.length > 0) console.log(`\nFailed: ${failed.join(', ')}. Each step's output is also in build/logs.`);
  if (failed.length > 0 || outcomes.length < chosen.length) process.exitCode = 1;
}
