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
  /** Set if it left their content, or their names, as they were. Undoing a rename then takes no correction along. */
  only?: 'name' | 'content' | undefined;
  /** A name by which a screen finds it when those items are not on view, such as `pile`. */
  topic?: string | undefined;
  merge?: string | undefined;
  drops?: boolean | undefined;
  undoneAt?: number | undefined;
}

export type Reach = Pick<Step, 'ids' | 'only'>;

/** The items and topics whose steps a screen undoes. */
export type Scope = readonly string[] | 'all';

export const keptDays = 30;
const mostStepsOfAnItem = 200;

const isWaitingFor = (way: Way, step: Step) => (way === 'redo') === (step.undoneAt !== undefined);

/** `steps` are oldest first, here and below. */
export function nextStep(steps: readonly Step[], way: Way, scope: Scope): Step | undefined {
  const names = new Set<string | undefined>(scope === 'all' ? [] : scope);
  const isInScope = ({ id, ids, topic }: Step) =>
    scope === 'all' || names.has(id) || names.has(topic) || ids.some((item) => names.has(item));
  const open = steps.filter((step) => isWaitingFor(way, step) && isInScope(step));
  return open.toSorted((a, b) => (a.undoneAt ?? 0) - (b.undoneAt ?? 0)).at(-1);
}

const aspectsOf = ({ ids, only }: Reach): string[] =>
  (only ? [only] : ['name', 'content']).flatMap((aspect) => ids.map((id) => `${aspect} ${id}`));

/** Each of `steps` that changes something within `reach`, or within that of one that was taken before it. */
function linked(steps: readonly Step[], reach: Reach): Step[] {
  const reached = new Set(aspectsOf(reach));
  return steps.filter((step) => {
    const aspects = aspectsOf(step);
    const isLinked = aspects.some((aspect) => reached.has(aspect));
    if (isLinked) for (const aspect of aspects) reached.add(aspect);
    return isLinked;
  });
}

/** The steps to take, in order, to undo or redo `step`: first those that stand between it and its items as they are. */
export function stepsUpTo(steps: readonly Step[], way: Way, step: Step): Step[] {
  const outwards = (way === 'undo' ? steps : steps.toReversed()).filter((other) => isWaitingFor(way, other));
  return linked(outwards.slice(outwards.indexOf(step)), step).reverse();
}

/** The undone steps that a new change leaves no way back to. */
export function overtakenBy(steps: readonly Step[], change: Reach): Step[] {
  return linked(
    steps.filter((step) => isWaitingFor('redo', step)),
    change,
  );
}

function lastOn(steps: readonly Step[], ids: readonly string[]): Step | undefined {
  const wanted = new Set(ids);
  return steps.findLast((step) => step.ids.some((id) => wanted.has(id)));
}

/** The step that a change with this key goes on with. It becomes the latest, so it must be so for each of its items. */
export function stepToMerge(steps: readonly Step[], ids: readonly string[], merge?: string): Step | undefined {
  const last = merge ? lastOn(steps, ids) : undefined;
  if (!last || last.merge !== merge || last.undoneAt !== undefined) return undefined;
  return ids.every((id) => last.ids.includes(id)) && lastOn(steps, last.ids) === last ? last : undefined;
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
  return [...new Set([...old, ...overtakenBy(steps, { ids: undoneIds })])];
}
