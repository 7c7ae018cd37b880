// A joined game is several items, which the library treats as one.
import type { Entry } from '../store/items.js';

/** Each item that is listed, followed by its parts. A part whose game is gone is a game by itself. */
export function withParts<Member extends Pick<Entry, 'id' | 'partOf'>>(
  entries: readonly Member[],
): [Member, ...Member[]][] {
  const byId = new Map<string | undefined, Member>(entries.map((entry) => [entry.id, entry]));
  const wholes = new Map<Member, [Member, ...Member[]]>();
  const headOf = ({ partOf }: Member) => {
    const head = byId.get(partOf);
    return head && !byId.has(head.partOf) ? head : undefined;
  };
  for (const entry of entries) if (!headOf(entry)) wholes.set(entry, [entry]);
  for (const entry of entries) wholes.get(headOf(entry) as Member)?.push(entry);
  return [...wholes.values()];
}
