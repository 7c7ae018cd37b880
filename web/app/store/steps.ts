// The steps that can be undone, as plain data: which one is next, and which others it takes along.
import type { Way } from '../../elements/parts/history.js';

/** With each goes what its items were on its other side. Undoing and redoing both swap that with what they are now. */
export interface Step {
  id: string;
  /** What it did, such as "Deleted 3 games". */
  label: string;
  /** In milliseconds from 1970. No two steps have the same. */
  at: number;
  /** The items that it changed. */
  ids: string[];
  /** A name by which a screen finds it when those items are not on view, such as `pile`. */
  topic?: string | undefined;
  merge?: string | undefined;
  drops?: boolean | undefined;
  undoneAt?: number | undefined;
}

/** The items and topics whose steps a screen undoes. */
export type Scope = readonly string[] | 'all';

export const keptDays = 30;
const mostStepsOfAnItem = 200;

const isWaitingFor = (way: Way, step: Step) => (way === 'redo') === (step.undoneAt !== undefined);

/** `steps` are oldest first, here and below. */
export function nextStep(steps: readonly Step[], way: Way, scope: Scope): Step | undefined {
  const isInScope = ({ id, ids, topic }: Step) =>
    scope === 'all' || scope.some((name) => name === id || name === topic || ids.includes(name));
  const open = steps.filter((step) => isWaitingFor(way, step) && isInScope(step));
  return open.toSorted((a, b) => (a.undoneAt ?? 0) - (b.undoneAt ?? 0)).at(-1);
}

/** Each of `steps` that shares an item with `ids`, or with one that was taken before it. */
function linked(steps: readonly Step[], ids: readonly string[]): Step[] {
  const reached = new Set(ids);
  return steps.filter((step) => {
    const isLinked = step.ids.some((id) => reached.has(id));
    if (isLinked) for (const id of step.ids) reached.add(id);
    return isLinked;
  });
}

/** The steps to take, in order, to undo or redo `step`: first those that stand between it and its items as they are. */
export function stepsUpTo(steps: readonly Step[], way: Way, step: Step): Step[] {
  const outwards = (way === 'undo' ? steps : steps.toReversed()).filter((other) => isWaitingFor(way, other));
  return linked(outwards.slice(outwards.indexOf(step)), step.ids).reverse();
}

/** The undone steps that a new change to these items leaves no way back to. */
export function overtakenBy(steps: readonly Step[], ids: readonly string[]): Step[] {
  return linked(
    steps.filter((step) => isWaitingFor('redo', step)),
    ids,
  );
}

/** The step that a change with this key goes on with. */
export function stepToMerge(steps: readonly Step[], ids: readonly string[], merge?: string): Step | undefined {
  const last = steps.findLast((step) => step.ids.some((id) => ids.includes(id)));
  const isSame = merge && last?.merge === merge && last.undoneAt === undefined;
  return isSame && ids.every((id) => last.ids.includes(id)) ? last : undefined;
}

/** An old step takes with it those that could only be reached through it. */
export function expired(steps: readonly Step[], now: number): Step[] {
  const counts = new Map<string, number>();
  const cutOff = new Set<string>();
  const old = steps.toReversed().filter(({ ids, at }) => {
    for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
    const isBuried = ids.every((id) => (counts.get(id) ?? 0) > mostStepsOfAnItem);
    const isOld = isBuried || now - at > keptDays * 86_400_000 || ids.some((id) => cutOff.has(id));
    if (isOld) for (const id of ids) cutOff.add(id);
    return isOld;
  });
  const undoneIds = old.filter((step) => isWaitingFor('redo', step)).flatMap(({ ids }) => ids);
  return [...new Set([...old, ...overtakenBy(steps, undoneIds)])];
}
