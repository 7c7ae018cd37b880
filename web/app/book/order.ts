// The order of the grid, which holds still while the player works in it.
import { type Diagram, keyOf, needsCheck } from './diagram.js';
import { doubtfulDiagrams, type EditedBook } from './edited-book.js';

/** With `held`, the keys of an earlier order, those diagrams keep their places and any later ones follow. */
export function arranged(book: EditedBook, held: readonly string[] = []): Diagram[] {
  const byKey = new Map(book.diagrams.map((diagram) => [keyOf(diagram), diagram]));
  const first = held.length > 0 ? held.flatMap((key) => byKey.get(key) ?? []) : doubtfulDiagrams(book);
  return [...new Set([...first, ...book.diagrams])];
}

/** The next other diagram that needs a check. After the last come those that were skipped. */
export function doubtfulAfter(book: EditedBook, order: readonly Diagram[], key?: string): Diagram | undefined {
  const at = order.findIndex((diagram) => keyOf(diagram) === key);
  const others = [...order.slice(at + 1), ...order.slice(0, Math.max(at, 0))];
  return others.find((diagram) => needsCheck(diagram, book.corrections[keyOf(diagram)]));
}
